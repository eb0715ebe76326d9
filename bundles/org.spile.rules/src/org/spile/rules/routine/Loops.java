package org.spile.rules.routine;

import java.util.HashSet;
import java.util.Set;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Java cannot stop a thread from outside, so each jump back in a routine asks whether it should. */
@NonNullByDefault({})
final class Loops extends MethodVisitor {
    private final Set<Label> passed = new HashSet<>();

    private Loops(MethodVisitor next) {
        super(Opcodes.ASM9, next);
    }

    static byte[] cancellable(byte[] bytecode) {
        var writer = new ClassWriter(0);
        new ClassReader(bytecode)
                .accept(
                        new ClassVisitor(Opcodes.ASM9, writer) {
                            @Override
                            public MethodVisitor visitMethod(
                                    int access, String name, String descriptor, String signature, String[] exceptions) {
                                return new Loops(super.visitMethod(access, name, descriptor, signature, exceptions));
                            }
                        },
                        0);
        return writer.toByteArray();
    }

    @Override
    public void visitLabel(Label label) {
        passed.add(label);
        super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        if (passed.contains(target)) {
            visitMethodInsn(
                    Opcodes.INVOKESTATIC, Routine.class.getName().replace('.', '/'), "leaveIfCancelled", "()V", false);
        }
        super.visitJumpInsn(opcode, target);
    }
}
