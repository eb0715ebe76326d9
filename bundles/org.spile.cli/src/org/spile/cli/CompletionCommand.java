package org.spile.cli;

import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Print a completion script for bash and zsh. Use it with: source <(spile completion)")
final class CompletionCommand extends Action {
    @Override
    public Integer call() {
        String script = picocli.AutoComplete.bash("spile", spile().commandLine());
        return show(Json.object("script", script), script);
    }
}
