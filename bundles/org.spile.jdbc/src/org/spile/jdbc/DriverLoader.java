package org.spile.jdbc;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Set;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Loads a user's driver apart from Spile's libraries. Hive's asks for the Kerberos login in a way that Java 23 and later
 * refuse, so there that call is replaced with its successor.
 */
@NonNullByDefault({})
final class DriverLoader extends URLClassLoader {
    private static final String SUBJECT = "javax/security/auth/Subject";
    private static final Set<String> ASKING =
            Set.of("org.apache.hive.jdbc.HiveConnection", "org.apache.hive.service.auth.TSubjectAssumingTransport");

    DriverLoader(URL[] jars) {
        super(jars, getPlatformClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (Runtime.version().feature() < 23 || !ASKING.contains(name)) {
            return super.findClass(name);
        }
        try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
            var writer = new ClassWriter(0);
            new ClassReader(in).accept(new Modernizer(writer), 0);
            byte[] code = writer.toByteArray();
            return defineClass(name, code, 0, code.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    private static final class Modernizer extends ClassVisitor {
        Modernizer(ClassVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] exceptions) {
            return new MethodVisitor(api, super.visitMethod(access, name, descriptor, signature, exceptions)) {
                @Override
                public void visitMethodInsn(int opcode, String owner, String method, String type, boolean isInterface) {
                    if (owner.equals(SUBJECT) && method.equals("getSubject")) {
                        visitInsn(Opcodes.POP);
                        super.visitMethodInsn(opcode, owner, "current", "()L" + SUBJECT + ";", false);
                    } else {
                        super.visitMethodInsn(opcode, owner, method, type, isInterface);
                    }
                }
            };
        }
    }
}
