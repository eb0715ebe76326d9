package org.spile.ui.widgets;

import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceColors;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.spile.engine.Amounts;
import org.spile.ui.core.Ui;

/** Bars from left to right, over a scale that starts at zero. Each tells its story in a tool tip. */
public final class BarChart {
    /** @param alarming draws it in the colour of errors */
    public record Bar(String label, long value, String tip, boolean alarming) {}

    private static final int MARGIN = 8;
    private static final int WIDEST_BAR = 56;

    private final Canvas canvas;
    private List<Bar> bars = List.of();
    private String title = "";
    private LongFunction<String> unit = Amounts::brief;
    private Rectangle plot = new Rectangle(0, 0, 1, 1);

    public BarChart(Composite parent) {
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(100, Ui.width(canvas, 22))
                .applyTo(canvas);
        canvas.setData(this);
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.MouseMove, event -> {
            int index = (int) Math.floor((event.x - plot.x) / step());
            canvas.setToolTipText(
                    index >= 0 && index < bars.size() ? Ui.plain(bars.get(index).tip()) : null);
        });
    }

    public Canvas control() {
        return canvas;
    }

    public List<Bar> bars() {
        return bars;
    }

    /** @param heading with no bars, it says what to do */
    public void show(String heading, List<Bar> next, LongFunction<String> scale) {
        title = heading;
        bars = next;
        unit = scale;
        canvas.redraw();
    }

    private double step() {
        return Math.min(WIDEST_BAR, (double) plot.width / Math.max(1, bars.size()));
    }

    private void paint(GC graphics) {
        Rectangle area = canvas.getClientArea();
        Color ink = canvas.getForeground();
        Color faint = Ui.blend(ink, canvas.getBackground(), 0.85);
        Color dim = Ui.blend(ink, canvas.getBackground(), 0.4);
        int line = graphics.textExtent("0").y;
        if (bars.isEmpty()) {
            graphics.setForeground(faint);
            graphics.drawRoundRectangle(0, 0, area.width - 1, area.height - 1, MARGIN, MARGIN);
            graphics.setForeground(dim);
            graphics.drawString(
                    title,
                    Math.max(MARGIN, (area.width - graphics.stringExtent(title).x) / 2),
                    (area.height - line) / 2,
                    true);
            return;
        }
        graphics.drawString(title, MARGIN, MARGIN / 2, true);
        long top = roundedUp(bars.stream().mapToLong(Bar::value).max().orElseThrow());
        int left = 2 * MARGIN
                + Math.max(graphics.stringExtent(unit.apply(top)).x, graphics.stringExtent(unit.apply(top / 2)).x);
        plot = new Rectangle(
                left, 2 * line, Math.max(1, area.width - left - MARGIN), Math.max(1, area.height - 3 * line - MARGIN));
        for (int half = 0; half <= 2; half++) {
            int y = plot.y + plot.height - half * plot.height / 2;
            String text = half == 0 ? "0" : unit.apply(half * top / 2);
            graphics.setForeground(faint);
            graphics.drawLine(plot.x, y, plot.x + plot.width, y);
            graphics.setForeground(dim);
            graphics.drawString(text, plot.x - MARGIN - graphics.stringExtent(text).x, y - line / 2, true);
        }
        paintBars(graphics, top);
    }

    private void paintBars(GC graphics, long top) {
        Color accent = Ui.blend(JFaceColors.getHyperlinkText(canvas.getDisplay()), canvas.getBackground(), 0.25);
        Color alarm = Ui.blend(JFaceColors.getErrorText(canvas.getDisplay()), canvas.getBackground(), 0.35);
        int gap = (int) (step() / 5);
        int free = 0;
        for (int i = 0; i < bars.size(); i++) {
            Bar bar = bars.get(i);
            int x = plot.x + (int) (i * step());
            int height = Math.max(2, (int) ((double) bar.value() / top * plot.height));
            graphics.setBackground(bar.alarming() ? alarm : accent);
            graphics.fillRectangle(x + gap / 2, plot.y + plot.height - height, Math.max(1, (int) step() - gap), height);
            int width = graphics.stringExtent(bar.label()).x;
            int labelX = x + ((int) step() - width) / 2;
            if (labelX >= free && labelX + width <= plot.x + plot.width + MARGIN) {
                graphics.drawString(bar.label(), labelX, plot.y + plot.height + MARGIN / 2, true);
                free = labelX + width + 2 * MARGIN;
            }
        }
    }

    /** To a number whose half is round too. */
    private static long roundedUp(long value) {
        long power = (long) Math.pow(10, Math.floor(Math.log10(Math.max(1, value))));
        return LongStream.of(1, 2, 3, 4, 6, 8, 10)
                .map(factor -> factor * power)
                .filter(top -> top >= value && top % 2 == 0)
                .findFirst()
                .orElseThrow();
    }
}
