package org.spile.tests.storage;

class HiveTextTest extends HiveTest {
    @Override
    String tableOptions() {
        return "--format text";
    }
}
