package dev.forkbound.runner.internal.shell;

import java.util.Collection;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.UnmatchedArgumentException;

/** Guesses what a mistyped word was meant to be. */
public final class Suggestions {
    private Suggestions() {}

    /** Returns "unknown KIND 'word'", with the likeliest of the known words if one is at all like it. */
    public static String unknown(String kind, String word, Collection<String> known) {
        // Picocli ranks by similarity only among subcommands, and takes a leading hyphen for an option.
        CommandSpec choices = CommandSpec.create();
        for (String choice : known) {
            // It offers any word that shares two letters in a row. A slip seldom changes the first.
            if (bare(choice).regionMatches(true, 0, bare(word), 0, 1)) {
                choices.addSubcommand(bare(choice), CommandSpec.create());
            }
        }
        List<String> similar =
                new UnmatchedArgumentException(new CommandLine(choices), List.of(bare(word))).getSuggestions();
        String unknown = "unknown " + kind + " '" + word + "'.";
        String hyphens = kind.equals("option") ? "--" : "";
        return similar.isEmpty() ? unknown : unknown + " Did you mean '" + hyphens + similar.get(0) + "'?";
    }

    private static String bare(String word) {
        return word.replaceFirst("^-+", "");
    }
}
