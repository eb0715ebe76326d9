package org.spile.ui;

import java.util.Locale;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.graphics.Image;
import org.osgi.framework.FrameworkUtil;
import org.spile.ui.core.Desk;
import org.spile.ui.core.Icons;
import org.spile.ui.core.Ui;

final class About {
    private About() {}

    static void show() {
        org.osgi.framework.Version version =
                FrameworkUtil.getBundle(About.class).getVersion();
        String text = String.format(
                Locale.ROOT,
                """
                Spile %d.%d.%d

                Copies SAP ERP and BW data into Hadoop, files and databases.

                Workspace: %s
                Java %s on %s

                Under the Apache License 2.0. The file NOTICE lists the libraries that it comes with, and their licences.""",
                version.getMajor(),
                version.getMinor(),
                version.getMicro(),
                Desk.engine().workspace().root(),
                Runtime.version(),
                System.getProperty("os.name"));
        new MessageDialog(
                Ui.shell(), "About Spile", null, Ui.plain(text), MessageDialog.NONE, 0, IDialogConstants.CLOSE_LABEL) {
            @Override
            public @Nullable Image getImage() {
                return Icons.image("spile-large");
            }
        }.open();
    }
}
