package org.spile.tests.storage;

class H2Test extends DatabaseContract {
    @Override
    String kind() {
        return "h2";
    }
}
