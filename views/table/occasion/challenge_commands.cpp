// SPDX-License-Identifier: MIT
#include "views/table/occasion/challenge_commands.h"

#include "model/core/occasion/challenge.h"
#include "views/page/text_prompt.h"
#include "views/shell/message_layer.h"
#include "views/table/game_ui.h"

#include <QClipboard>
#include <QGuiApplication>

namespace parlour {
namespace {

const Setting<QString> ChallengeName{"challengeName", {}};

/// Failing a name for challenges, the one that the player gave for this game.
QString senderOf(const Session& session)
{
    if (QString name = session.preferences().get(ChallengeName); !name.isEmpty())
        return name;
    const QList<Summary::Player> players = session.game().summary().players;
    for (int seat = 0; seat < players.size(); ++seat) {
        const bool isUnnamed = players[seat].name.startsWith(u"Player ");
        if (session.game().isHumanSeat(seat) && !isUnnamed)
            return players[seat].name;
    }
    return {};
}

} // namespace

Command ChallengeCommands::copy()
{
    return {.id = "copy-challenge",
            .menuItem = {tr("Copy C&hallenge"), Command::Menu::Edit, 1, {tr("Ctrl+Shift+C")}}};
}

Commands ChallengeCommands::forGame(GameScreen& screen)
{
    const Session& session = screen.session();
    const auto action = [&screen] { copyFrom(screen); };
    return {copy().withAction(action, !session.isReview()),
            {.id = "challenge",
             .label = tr("Challenge a friend"),
             .keys = {Qt::Key_F},
             .action = action,
             .isEnabled = session.mode() == Mode::Play && session.game().isOver(),
             .help = {tr("Copy a challenge for a friend, once the game is over")}}};
}

Command ChallengeCommands::sign(Screen& screen)
{
    const auto ask = [&screen] {
        const TextPrompt& prompt = screen.layers().open(
            new TextPrompt(screen, {tr("What is your name?"),
                                    tr("Your friends see it on the challenges that you send."),
                                    screen.preferences().get(ChallengeName)}));
        QObject::connect(&prompt, &TextPrompt::answered, &screen, [&screen](const QString& name) {
            screen.preferences().set(ChallengeName, Challenger::tidyName(name));
        });
    };
    return {.id = "sign-challenges",
            .action = ask,
            .menuItem = {tr("&Name on Challenges…"), Command::Menu::Edit, 2}};
}

void ChallengeCommands::copyFrom(GameScreen& screen)
{
    const GameKind& kind = screen.ui().kind();
    const QString sender = senderOf(screen.session());
    try {
        // Not the game on the screen, which in a replay may stand anywhere.
        const std::unique_ptr<Game> game = kind.load(screen.session().recordToSave());
        const challenge::Written written = challenge::write(kind, *game, sender);
        QGuiApplication::clipboard()->setText(written.line);
        screen.showCaption(asSentences(
            {tr("The challenge is copied. Paste it into a message to a friend."),
             written.hasScore ? tr("Your score goes with it.")
                              : tr("A score goes with it only if you finish without help."),
             sender.isEmpty() ? tr("You can add your name in the Edit menu.") : QString()}));
    } catch (const BadRecord& fault) {
        screen.layers().open(
            new MessageLayer(screen, tr("This game cannot be a challenge"), fault.reason));
    }
}

} // namespace parlour
