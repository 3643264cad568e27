// SPDX-License-Identifier: MIT
#include "app/launch/launch_options.h"

#include "app/catalog/catalog.h"
#include "model/core/game_kind.h"

#include <QCommandLineParser>
#include <QLocale>

namespace parlour {
namespace {

struct Usage {
    Q_DECLARE_TR_FUNCTIONS(Usage)
};

/// The first game that has these rules or, with none named, the first of all.
const GameKind& gameImpliedBy(const QString& rules)
{
    for (const GameKind* kind : catalog::games()) {
        if (kind->info().ruleSets.contains(rules))
            return *kind;
    }
    return *catalog::games().constFirst();
}

/// Those are for QApplication to read. A desktop adds -session when it restores its windows.
QStringList withoutQtOptions(QStringList arguments)
{
    static const QStringList options = {"-display",       "-geometry", "-platform",
                                        "-platformtheme", "-session",  "-style"};
    for (qsizetype at = 1; at + 1 < arguments.size() && arguments[at] != u"--";) {
        if (options.contains(arguments[at]))
            arguments.remove(at, 2);
        else
            ++at;
    }
    return arguments;
}

/// Throws BadRecord for a value that no record could have either.
LaunchOptions readOptions(const QCommandLineParser& parser)
{
    LaunchOptions options{.file = parser.positionalArguments().value(0),
                          .deal = DealNumber::fromText(parser.value("deal")),
                          .rules = parser.value("rules").toLower(),
                          .language = parser.value("language"),
                          .demonstration = parser.isSet("demo"),
                          .mute = parser.isSet("mute")};
    if (parser.isSet("deal") && !options.deal)
        throw BadRecord{DealNumber::complaintAbout(parser.value("deal"))};
    if (parser.isSet("game"))
        options.game = catalog::require(parser.value("game").toLower()).id();
    else if (options.deal || parser.isSet("rules") || options.demonstration)
        options.game = gameImpliedBy(options.rules).id();
    if (parser.isSet("rules"))
        catalog::require(options.game).checkRules(options.rules);

    const auto refuse = [](const QString& reason) {
        throw EarlyExit{ExitStatus::BadUsage, reason};
    };
    if (parser.positionalArguments().size() > 1)
        refuse(Usage::tr("only one file can be opened at a time"));
    if (!options.file.isEmpty() && !options.game.isEmpty())
        refuse(Usage::tr("a file cannot go with --game, --deal, --rules or --demo"));
    if (parser.isSet("language") && QLocale(options.language).language() == QLocale::C)
        refuse(Usage::tr("%1 is not a language code, such as en")
                   .arg(field::quoted(options.language)));
    return options;
}

} // namespace

std::variant<LaunchOptions, EarlyExit> parseLaunchOptions(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Usage::tr("Three games from the type-in years."));
    parser.addPositionalArgument(Usage::tr("file"),
                                 Usage::tr("A record, a challenge or a Golf board to open."),
                                 Usage::tr("[file]"));
    parser.addOptions({
        {"game", Usage::tr("Skip the home screen: %1.").arg(catalog::ids().join(", ")),
         Usage::tr("game")},
        {"deal", Usage::tr("Start this numbered deal."), Usage::tr("number")},
        {"rules", Usage::tr("Start a game under these rules."), Usage::tr("name")},
        {"demo", Usage::tr("Watch the computer play.")},
        {"mute", Usage::tr("Start with the sound off.")},
        {"language", Usage::tr("Use this language, if there is a translation."), Usage::tr("code")},
    });
    try {
        parseOrExit(parser, withoutQtOptions(arguments));
        return readOptions(parser);
    } catch (const EarlyExit& exit) {
        return exit;
    } catch (const BadRecord& fault) {
        return EarlyExit{ExitStatus::BadUsage, fault.reason};
    }
}

} // namespace parlour
