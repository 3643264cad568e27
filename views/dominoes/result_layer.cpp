// SPDX-License-Identifier: MIT
#include "views/dominoes/result_layer.h"

#include "model/core/occasion/occasion.h"
#include "views/dominoes/furniture.h"
#include "views/dominoes/replay_layer.h"
#include "views/dominoes/result_words.h"
#include "views/dominoes/seats/characters.h"
#include "views/dominoes/topple.h"
#include "views/style/shapes.h"
#include "views/table/news.h"

namespace parlour::dominoes {
namespace {

constexpr int HeadlineHeight = 17;
constexpr QMargins ResultPadding(6, 2, 6, 3);

} // namespace

bool DominoesResultLayer::hasHumanWon() const
{
    const PublicState& state = m_view.state();
    return std::ranges::any_of(state.sideWith(state.latestWinner()),
                               [this](Seat seat) { return m_view.setup().isHuman(seat); });
}

void DominoesResultLayer::announce()
{
    if (m_view.state().isOver())
        screen().playCue({hasHumanWon() ? Cue::Kind::Win : Cue::Kind::Loss});
    else if (m_view.state().variant.countsHands())
        screen().playCue({hasHumanWon() ? Cue::Kind::Catch : Cue::Kind::Miss});
}

std::unique_ptr<Celebration> DominoesResultLayer::celebration(const QRect& /*area*/) const
{
    if (!m_view.state().isOver() || !hasHumanWon())
        return {};
    return std::make_unique<Topple>(Topple::lineOn(screen().stage(), m_view.events()),
                                    screen().theme());
}

DominoesResultLayer::Box DominoesResultLayer::boxOn(const Stage& stage, const QRect& felt)
{
    const PixelFont& font = stage.theme().font(Face::Text);
    const int width = std::min(felt.width() - 16, 500);
    // Each part has a line of its own if it fits in one.
    QStringList parts = ResultWords(m_view, {m_view, font}).explanation();
    if (std::ranges::any_of(parts, [&](const QString& part) { return font.width(part) > width; }))
        parts = QStringList{asSentences(parts)};

    int height = HeadlineHeight + news::height(stage, screen().news(), width) +
                 (commands().isEmpty() ? 0 : chrome::ButtonHeight + 2);
    for (const QString& part : std::as_const(parts))
        height += stage.heightOf(part, width);
    const QSize size = QSize(width, height).grownBy(ResultPadding);
    QRect rest = grown(felt, -2);
    return {centredIn(takeBottom(rest, size.height()), size), parts};
}

QRect DominoesResultLayer::roomForLine(const Stage& stage, const QRect& felt)
{
    // In any less the line would spill over the racks, so long news lies over its foot instead.
    constexpr int LeastRoom = 56;
    QRect room = felt;
    if (isShown())
        room.setHeight(std::max(LeastRoom, boxOn(stage, felt).area.top() - felt.top()));
    return room;
}

void DominoesResultLayer::composeWinners(Stage& stage, QRect area) const
{
    const std::vector<Seat> winners = m_view.state().sideWith(m_view.state().latestWinner());
    if (winners.empty())
        return;
    const int width = PortraitSize.width();
    stage.pictureIn(takeLeft(area, width),
                    portraitOf(stage.theme(), m_view.setup(), winners.front()));
    stage.pictureIn(takeRight(area, width),
                    winners.size() > 1 ? portraitOf(stage.theme(), m_view.setup(), winners.back())
                                       : stage.theme().sprite("chosen", Ink::Accent));
}

void DominoesResultLayer::composeResult(Stage& stage, const QRect& area)
{
    const auto [box, parts] = boxOn(stage, m_table.layoutIn(area).felt);
    const Commands buttons = commands();
    const PixelFont& font = stage.theme().font(Face::Text);
    const ResultWords words(m_view, {m_view, font});
    furniture::plate(stage, box, Ink::Accent, Ink::Bar);
    stage.speakOnce(asSentences(m_table.description()));

    QRect rest = box - ResultPadding;
    const int width = rest.width();
    int widest = std::max(stage.widthOf(words.headline(), Face::Title),
                          chrome::buttonsWidth(stage, buttons));
    for (const QString& part : parts)
        widest = std::max(widest, font.width(part));
    QRect forWinners = rest;
    stage.label(takeTop(rest, HeadlineHeight), words.headline(),
                {Ink::Accent, Qt::AlignHCenter, Face::Title});
    for (const QString& part : parts) {
        stage.paragraph(takeTop(rest, stage.heightOf(part, width)), part,
                        {Ink::Text, Qt::AlignHCenter});
    }
    // The news takes the whole width, so the winners stay above it.
    if (!screen().news().isEmpty())
        forWinners.setBottom(rest.top() - 1);
    if (m_view.state().isOver() &&
        width - widest >= 2 * (PortraitSize.width() + ResultPadding.left()))
        composeWinners(stage, forWinners);
    news::compose(stage, takeTop(rest, news::height(stage, screen().news(), width)),
                  screen().news());
    chrome::buttons(stage, rest.adjusted(0, 1, 0, 0), buttons);
}

Commands DominoesResultLayer::commands()
{
    const PublicState& state = m_view.state();
    if (session().mode() == Mode::Replay && state.isOver())
        return DominoesReplayLayer::playAgainCommands(screen(), m_view) +
               asButtons({screen().coachCommand()});
    if (session().isWatching())
        return {};
    const auto nextHand = [this] { session().play(Move::nextHand()); };
    const auto dealAgain = [this] { emit screen().startRequested(m_view.nextDeal(), Mode::Play); };
    const QString again = state.variant.isMatch() ? tr("Another match") : tr("Another hand");
    Commands all = {state.isOver()
                        ? screen().newGameCommand().withLabel(again).withAction(dealAgain)
                        : Command{"next-hand", tr("Next hand"), {Qt::Key_Return}, nextHand}};
    // The set-up was not the player's choice, so the next game is their usual one.
    if (state.isOver() && Occasion::of(session().game().header()).isSpecial())
        all.first() = screen().newGameCommand().withLabel(tr("New game"));
    if (state.variant.keepsScore())
        all << m_table.scoresCommand();
    return asButtons(all << screen().coachCommand());
}

} // namespace parlour::dominoes
