// SPDX-License-Identifier: MIT
#include "app/cli/tool.h"

#include "app/catalog/catalog.h"
#include "app/cli/commands.h"
#include "model/core/occasion/occasion.h"

#include <QCommandLineParser>

#include <algorithm>

namespace parlour::cli {
namespace {

struct Tool {
    Q_DECLARE_TR_FUNCTIONS(Tool)
};

[[noreturn]] void badUsage(const QString& reason)
{
    throw EarlyExit{ExitStatus::BadUsage, reason};
}

DealNumber dealFrom(const QString& text)
{
    const std::optional<DealNumber> deal = DealNumber::fromText(text);
    if (!deal)
        badUsage(DealNumber::complaintAbout(text));
    return *deal;
}

DealRange dealsFrom(const QString& text)
{
    const QStringList bounds = text.split(u'-');
    if (bounds.size() > 2 || bounds.contains(QString()))
        badUsage(Tool::tr("--deals takes N or A-B, not %1").arg(field::quoted(text)));
    const DealRange range{dealFrom(bounds.first()), dealFrom(bounds.last())};
    if (range.first.value() > range.last.value())
        badUsage(Tool::tr("--deals %1 runs backwards").arg(text));
    return range;
}

ExitStatus runDeal(const QCommandLineParser& /*parser*/, const QStringList& operands)
{
    if (operands.size() != 2)
        badUsage(Tool::tr("deal takes a game and a number, as in: deal golf 1"));
    return deal(catalog::require(operands[0].toLower()), dealFrom(operands[1]));
}

ExitStatus runDaily(const QCommandLineParser& /*parser*/, const QStringList& operands)
{
    if (operands.size() != 1)
        badUsage(Tool::tr("daily takes a date, as in: daily 2027-01-31"));
    const QDate day = dayFromText(operands[0].trimmed());
    if (!day.isValid())
        badUsage(Tool::tr("%1 is not a date such as 2027-01-31").arg(field::quoted(operands[0])));
    return dailyGames(day);
}

ExitStatus runReplay(const QCommandLineParser& /*parser*/, const QStringList& operands)
{
    if (operands.isEmpty())
        badUsage(Tool::tr("replay takes one or more files, or - for standard input"));
    return replay(operands);
}

ExitStatus runAutoplay(const QCommandLineParser& parser, const QStringList& operands)
{
    if (operands.size() != 1 || !parser.isSet("deals"))
        badUsage(Tool::tr("autoplay takes a game and --deals, as in: autoplay golf --deals 1-10"));
    const GameKind& kind = catalog::require(operands[0].toLower());
    GameTool::Lineup lineup{.partners = parser.isSet("partners"),
                            .rules = parser.value("rules").toLower()};
    if (parser.isSet("rules"))
        kind.checkRules(lineup.rules);
    if (parser.isSet("players"))
        lineup.players = parser.value("players").toLower().remove(u' ').split(u',');
    if (parser.isSet("target"))
        lineup.target = parser.value("target");
    if (parser.isSet("house"))
        lineup.house = parser.values("house").join(u',');
    if (parser.isSet("course"))
        lineup.course = parser.value("course").trimmed().toLower();
    const Record setup{.game = kind.id(),
                       .rules = lineup.rules,
                       .details = catalog::tool(kind.id()).detailsFor(lineup)};
    return autoplay(kind, setup, dealsFrom(parser.value("deals")));
}

ExitStatus runCourses(const QCommandLineParser& /*parser*/, const QStringList& operands)
{
    if (!operands.isEmpty())
        badUsage(Tool::tr("courses takes nothing after it"));
    return courses();
}

ExitStatus runHint(const QCommandLineParser& parser, const QStringList& operands)
{
    if (operands.size() != 1)
        badUsage(Tool::tr("hint takes one file, or - for standard input"));
    if (!parser.isSet("player"))
        return hint(operands[0], std::nullopt);
    return hint(operands[0], parser.value("player").trimmed().toLower());
}

ExitStatus runReview(const QCommandLineParser& /*parser*/, const QStringList& operands)
{
    if (operands.isEmpty())
        badUsage(Tool::tr("review takes one or more files, or - for standard input"));
    return review(operands);
}

ExitStatus runSolve(const QCommandLineParser& parser, const QStringList& operands)
{
    if (operands.isEmpty() != parser.isSet("deals"))
        badUsage(Tool::tr("solve takes either --deals or files, as in: solve --deals 1-10"));
    const GameKind& kind = **std::ranges::find_if(
        catalog::games(), [](const GameKind* each) { return solverFor(*each) != nullptr; });
    const QString rules = parser.value("rules").toLower();
    if (parser.isSet("rules"))
        kind.checkRules(rules);
    const auto goal = parser.isSet("best") ? SolverTool::Goal::BestScore : SolverTool::Goal::Win;
    return operands.isEmpty() ? solve(kind, rules, dealsFrom(parser.value("deals")), goal)
                              : solve(operands, rules, goal);
}

struct Command {
    QString name;
    QString operands;
    QString purpose;
    QStringList options;
    ExitStatus (*run)(const QCommandLineParser& parser, const QStringList& operands);
};

QList<Command> commands()
{
    return {
        {"deal", "golf N", Tool::tr("Print the board of deal N."), {}, runDeal},
        {"daily", "YYYY-MM-DD", Tool::tr("Print that day's game of each kind."), {}, runDaily},
        {"replay", "FILE...", Tool::tr("Print each record's result."), {}, runReplay},
        {"autoplay",
         "GAME",
         Tool::tr("Print a finished record for each of --deals."),
         {"deals", "rules", "players", "partners", "target", "house", "course"},
         runAutoplay},
        {"courses",
         "",
         Tool::tr("Print each Golf course, with its par and medals."),
         {},
         runCourses},
        {"hint", "FILE", Tool::tr("Print a move for whoever is to move."), {"player"}, runHint},
        {"review", "FILE...", Tool::tr("Grade each real choice in each record."), {}, runReview},
        {"solve",
         "[FILE...]",
         Tool::tr("Solve each file, or each of --deals, seeing every card."),
         {"deals", "rules", "best"},
         runSolve}};
}

QString commandNames()
{
    QStringList names;
    for (const Command& command : commands())
        names.append(command.name);
    return names.join(", ");
}

QString description()
{
    QString text = Tool::tr("Pixel Parlour's games without a window.") + "\n\n";
    for (const Command& command : commands()) {
        const QString usage = command.name + u' ' + command.operands;
        text += "  " + usage.leftJustified(17) + command.purpose + u'\n';
    }
    text += u'\n' + Tool::tr("FILE may be - for standard input, or a challenge.") + u'\n' +
            Tool::tr("Exit status: 0 done, 1 bad file or illegal move, 2 bad usage.") + u'\n';
    for (const GameKind* kind : catalog::games()) {
        text += u'\n' + Tool::tr("%1: rules %2; players %3")
                            .arg(kind->id(), kind->info().ruleSets.join(", "),
                                 catalog::tool(kind->id()).players().join(", "));
    }
    return text;
}

ExitStatus runCommand(const QCommandLineParser& parser)
{
    const QString name = parser.positionalArguments().value(0);
    if (name.isEmpty())
        badUsage(Tool::tr("name a command: %1; see --help").arg(commandNames()));
    const QList<Command> all = commands();
    const auto command = std::ranges::find(all, name, &Command::name);
    if (command == all.end()) {
        badUsage(Tool::tr("there is no command %1; choose from %2")
                     .arg(field::quoted(name), commandNames()));
    }
    for (const QString& option : parser.optionNames()) {
        if (!command->options.contains(option))
            badUsage(Tool::tr("%1 does not take --%2").arg(name, option));
    }
    return command->run(parser, parser.positionalArguments().mid(1));
}

} // namespace

int run(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(description());
    parser.addPositionalArgument(Tool::tr("command"),
                                 Tool::tr("One of the commands above, and what it takes."));
    parser.addOptions({
        {"deals", Tool::tr("The deals to play."), "N|A-B"},
        {"rules", Tool::tr("The rule set."), Tool::tr("name")},
        {"players", Tool::tr("A computer player for each seat."), "P,..."},
        {"partners", Tool::tr("Four seats play as two pairs.")},
        {"target", Tool::tr("Play whole matches, to this score."), "N"},
        {"house", Tool::tr("House rules for Dominoes."), "KEY=VALUE,..."},
        {"course", Tool::tr("Play rounds of Golf on this course."), "ID"},
        {"best", Tool::tr("Solve for the best score, not only for a win.")},
        {"player", Tool::tr("Who gives the hint; by default the strongest."), "P"},
    });
    try {
        parseOrExit(parser, arguments);
        return int(runCommand(parser));
    } catch (const EarlyExit& exit) {
        return exit.report();
    } catch (const BadRecord& fault) {
        // Files report their own faults, so this one came from the arguments.
        return EarlyExit{ExitStatus::BadUsage, fault.reason}.report();
    }
}

} // namespace parlour::cli
