package org.spile.tests.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MariaDbTest extends DatabaseContract {
    @Override
    String kind() {
        return "mariadb";
    }

    @Test
    void aTableAsWideAsSapsCanBeMade() {
        source.execute(
                "CREATE TABLE WIDE ("
                        + IntStream.range(0, 350)
                                .mapToObj(i -> "F" + i + " VARCHAR(10) DEFAULT 'x'")
                                .collect(Collectors.joining(", "))
                        + ")",
                "INSERT INTO WIDE (F0) VALUES ('a')");
        project.load("W", "WIDE", "");
        assertEquals(List.of("a|x"), select("F0, F349", "W"));
    }
}
