// SPDX-License-Identifier: MIT
#include "app/launch_options.h"

#include "app/catalog.h"
#include "model/core/game_kind.h"

#include <QCommandLineParser>
#include <QLocale>
#include <QTextStream>

namespace parlour {
namespace {

struct Usage {
    Q_DECLARE_TR_FUNCTIONS(Usage)
};

EarlyExit badUsage(const QString& reason)
{
    return {EarlyExit::Status::BadUsage, reason.simplified()};
}

QStringList gameIds()
{
    QStringList ids;
    for (const GameKind* kind : catalog::games())
        ids.append(kind->id());
    return ids;
}

/// The first game that has these rules or, with none named, the first of all.
const GameKind& gameImpliedBy(const QString& rules)
{
    for (const GameKind* kind : catalog::games()) {
        if (kind->ruleSets().contains(rules))
            return *kind;
    }
    return *catalog::games().constFirst();
}

std::variant<LaunchOptions, EarlyExit> readOptions(const QCommandLineParser& parser)
{
    LaunchOptions options{.game = parser.value("game").toLower(),
                          .deal = DealNumber::fromText(parser.value("deal")),
                          .rules = parser.value("rules").toLower(),
                          .language = parser.value("language"),
                          .demonstration = parser.isSet("demo"),
                          .mute = parser.isSet("mute")};
    if (!parser.positionalArguments().isEmpty())
        return badUsage(Usage::tr("unexpected argument “%1”").arg(parser.positionalArguments()[0]));
    if (parser.isSet("game") && !catalog::game(options.game)) {
        return badUsage(Usage::tr("there is no game “%1”; choose from %2")
                            .arg(parser.value("game"), gameIds().join(", ")));
    }
    if (parser.isSet("deal") && !options.deal) {
        return badUsage(Usage::tr("a deal is a whole number from 1 to %1, not “%2”")
                            .arg(QString::number(DealNumber::Last), parser.value("deal")));
    }
    if (parser.isSet("language") && QLocale(options.language).language() == QLocale::C)
        return badUsage(Usage::tr("“%1” is not a language code, such as en").arg(options.language));

    if (options.game.isEmpty() && (options.deal || parser.isSet("rules") || options.demonstration))
        options.game = gameImpliedBy(options.rules).id();
    if (parser.isSet("rules")) {
        const QStringList known = catalog::game(options.game)->ruleSets();
        if (!known.contains(options.rules)) {
            return badUsage(Usage::tr("%1 has no rules “%2”; choose from %3")
                                .arg(options.game, parser.value("rules"), known.join(", ")));
        }
    }
    return options;
}

} // namespace

int EarlyExit::report() const
{
    if (status == Status::Done)
        QTextStream(stdout) << text.trimmed() << '\n';
    else
        QTextStream(stderr) << QCoreApplication::applicationName() << ": " << text << '\n';
    return int(status);
}

std::variant<LaunchOptions, EarlyExit> parseLaunchOptions(const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Usage::tr("Three games from the type-in years."));
    parser.addOptions({
        {"game", Usage::tr("Skip the home screen: %1.").arg(gameIds().join(", ")),
         Usage::tr("game")},
        {"deal", Usage::tr("Start this numbered deal."), Usage::tr("number")},
        {"rules", Usage::tr("Start a game under these rules."), Usage::tr("name")},
        {"demo", Usage::tr("Watch the computer play.")},
        {"mute", Usage::tr("Start with the sound off.")},
        {"language", Usage::tr("Use this language, if there is a translation."), Usage::tr("code")},
        {{"h", "help"}, Usage::tr("Show this help.")},
        {{"v", "version"}, Usage::tr("Show the version.")},
    });
    if (!parser.parse(arguments))
        return badUsage(parser.errorText());
    if (parser.isSet("help"))
        return EarlyExit{EarlyExit::Status::Done, parser.helpText()};
    if (parser.isSet("version")) {
        return EarlyExit{EarlyExit::Status::Done, QCoreApplication::applicationName() + u' ' +
                                                      QCoreApplication::applicationVersion()};
    }
    return readOptions(parser);
}

} // namespace parlour
