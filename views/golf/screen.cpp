// SPDX-License-Identifier: MIT
#include "views/golf/screen.h"

#include "views/golf/result.h"
#include "views/golf/words.h"
#include "views/style/shapes.h"

using namespace std::chrono_literals;

namespace parlour::golf {
namespace {

constexpr int RunWorthPraise = 5;

} // namespace

GolfScreen::GolfScreen(const Sitting& sitting)
    : GameScreen(sitting), m_game(static_cast<GolfGame&>(*sitting.game)), m_adviser(clock())
{
    connect(&m_game, &GolfGame::happened, this, &GolfScreen::narrate);
    connect(&m_game, &Game::jumped, this, [this] {
        m_hint.reset();
        followPosition();
    });
    connect(&preferences(), &Preferences::changed, this, [this](const QString& key) {
        if (key == WinnableLight.key) {
            updateLight();
            refresh();
        }
    });
    if (!isWatching())
        show(tr("Play a card one rank above or below the one on the pile"));
}

void GolfScreen::begin()
{
    updateLight();
    GameScreen::begin();
    if (m_game.position() == 0)
        emit sounded({Cue::Kind::Deal});
}

void GolfScreen::retire()
{
    GameScreen::retire();
    m_adviser.cancel();
}

std::chrono::milliseconds GolfScreen::thinkingTime() const
{
    if (m_game.state().isHoleOver())
        return 4s;
    return m_game.state().run > 0 ? 450ms : GameScreen::thinkingTime();
}

QStringList GolfScreen::facts() const
{
    const State& state = m_game.state();
    const QString rules = GolfWords::title(state.seen.rules);
    if (state.round)
        return {tr("Hole %1 of %2").arg(state.round->hole + 1).arg(Round::Holes), rules};
    return {isDailyDeal() ? tr("Daily deal") : dealName(), rules};
}

QStringList GolfScreen::description() const
{
    if (m_review) {
        return m_review->summary()
               << m_review->caption() << GolfWords::position(m_review->states().back().seen, false);
    }
    QStringList phrases = GolfWords::position(m_game.state().seen, isMarking());
    if (m_game.state().round)
        phrases << facts().constFirst()
                << tr("Total %1").arg(GolfWords::score(m_game.state().total()));
    if (m_isWinnable)
        phrases << lightText();
    return m_hint ? phrases << m_hint->spoken() : phrases;
}

bool GolfScreen::isMarking() const
{
    return preferences().get(MarkPlayable) && !m_game.state().isHoleOver();
}

Line GolfScreen::plannedRun() const
{
    if (!isShowingSolution())
        return m_hint ? m_hint->rest() : Line();
    Line run;
    for (const QString& text : m_game.record().undone) {
        run.push_back(*Move::fromText(text));
        if (!run.back().column)
            break;
    }
    return run;
}

Layout GolfScreen::layoutIn(const QRect& table) const
{
    return {table, theme().isFlat(), m_review ? Layout::Footer::Review : Layout::Footer::Status};
}

void GolfScreen::composeTable(Stage& stage, const QRect& table)
{
    chrome::felt(stage, table);
    const Layout layout = layoutIn(table);
    if (m_review) {
        GolfTable{.stage = stage,
                  .layout = layout,
                  .states = m_review->states(),
                  .tags = m_review->tags()}
            .compose();
        stage.targets().disable();
        return;
    }
    if (!showsResult())
        composeStatus(stage, layout.footer);
    GolfTable{.stage = stage,
              .layout = layout,
              .states = m_game.holeStates(),
              .onMove = [this](const Move& move) { play(move); },
              .marksPlayable = isMarking(),
              .run = plannedRun(),
              .firstNumber = 1 + (m_hint ? m_hint->made() : m_game.state().run),
              .draggedId = drag() ? drag()->id : QString(),
              .dragOffset = drag() ? drag()->offset : QPoint()}
        .compose();
    if (!showsResult() && !m_hint)
        composeTips(stage, layout.footer);
}

void GolfScreen::composeOverTable(Stage& stage, const QRect& table)
{
    const Layout layout = layoutIn(table);
    if (m_review) {
        m_review->compose(stage, layout.footer.adjusted(-2, 0, 2, 0),
                          [this](int position) { moveReviewTo(position); });
    } else if (showsResult()) {
        composeResult(stage, layout);
    }
}

void GolfScreen::composeTips(Stage& stage, const QRect& area)
{
    const State& state = m_game.state();
    const auto offer = [&](const QString& id, const QString& text) {
        offerTip(stage, area, id, text);
    };
    if (!state.seen.playableColumns().empty())
        offer("play",
              tr("Click a card one rank above or below the pile's, or press its column's number."));
    else
        offer("stock", tr("Nothing fits, so turn the stock: click it, or press 0."));
    if (state.run > 0)
        offer("run", tr("Clear the columns before the stock runs out. Long runs are the way."));
    if (state.seen.stockLeft <= StockSize - 3 && m_game.canUndo())
        offer("undo", tr("U takes a move back, and F1 has all the rules."));
    if (state.seen.stockLeft <= StockSize - 5 && state.seen.playableColumns().size() > 1)
        offer("hint", tr("Not sure? H asks the caddie, who sees no more than you do."));
}

QString GolfScreen::lightText() const
{
    return *m_isWinnable ? tr("Still winnable") : tr("Cannot be won");
}

int GolfScreen::composeLight(Stage& stage, const QRect& line)
{
    const Ink ink = *m_isWinnable ? Ink::Good : Ink::Warning;
    QRect rest = line;
    stage.label(takeRight(rest, stage.widthOf(lightText())), lightText(),
                {*m_isWinnable ? Ink::Text : ink});
    const QRect lamp = centredIn(takeRight(rest, 13), {7, 7});
    if (*m_isWinnable)
        stage.panel(lamp, ink, 1);
    else
        stage.frame(lamp, ink, 1, 1);
    stage.speakOnce(lightText());
    return line.width() - rest.width();
}

void GolfScreen::composeStatus(Stage& stage, const QRect& area)
{
    const State& state = m_game.state();
    stage.panel(area, Ink::Panel);
    QRect lines = area.adjusted(6, 2, -6, -2);
    QRect counts = takeTop(lines, chrome::LineHeight);
    if (m_isWinnable)
        takeRight(counts, composeLight(stage, counts));

    if (isShowingSolution()) {
        const QString notice = tr("The solver sees the stock, and plays for the best score");
        stage.label(counts, notice, {Ink::Accent, Qt::AlignHCenter});
        stage.speakOnce(notice);
    } else if (m_hint) {
        stage.label(counts, m_hint->chance(),
                    {Ink::Text, m_isWinnable ? Qt::AlignLeft : Qt::AlignHCenter});
    } else {
        stage.label(counts, tr("Cards %1").arg(state.seen.cardsLeft()), {Ink::Dim});
        stage.label(counts, tr("Run %1").arg(state.run),
                    {state.run > 1 ? Ink::Accent : Ink::Dim, Qt::AlignHCenter});
        const QString last = state.round ? tr("Total %1").arg(GolfWords::score(state.total()))
                                         : tr("Best run %1").arg(state.bestRun);
        if (!m_isWinnable)
            stage.label(counts, last, {Ink::Dim, Qt::AlignRight});
    }
    const bool instructs = m_hint && message().ink != Ink::Warning;
    const Message shown = instructs ? Message{m_hint->instruction(), Ink::Accent} : message();
    stage.label(lines, shown.text, {shown.ink, Qt::AlignHCenter});
}

void GolfScreen::composeResult(Stage& stage, const Layout& layout)
{
    const State& state = m_game.state();
    chrome::Prompt result =
        state.round ? GolfResult::ofRound(stage, state) : GolfResult::ofDeal(state, !isWatching());
    result.choices = resultCommands();
    if (message().ink == Ink::Accent && state.isHoleOver() && !state.isWon())
        result.text = message().text; // the message line is not there to tell it
    if (m_adviser.isThinking() && state.isHoleOver())
        result.text = tr("The caddie is going over your moves…");

    // The cards that were left hang from the top, so a loss is told below them.
    QRect place = layout.columns | layout.footer;
    if (!state.isWon() && result.sprite.isEmpty())
        place = takeBottom(place, 76 + result.insetSize.height());
    chrome::prompt(stage, place, result);
}

void GolfScreen::narrate(const Event& event)
{
    const State& state = m_game.state();
    if (m_hint && !m_hint->follow(m_game.moves().back()))
        m_hint.reset();
    followPosition();

    switch (event.kind) {
    case Event::Kind::Played:
        if (state.run >= RunWorthPraise && !state.isHoleOver())
            say(tr("Played the %1: %n in a row!", nullptr, state.run).arg(event.top.name()),
                Ink::Accent);
        else
            say(tr("Played the %1").arg(event.top.name()));
        emit sounded({Cue::Kind::Play, state.run - 1});
        break;
    case Event::Kind::Turned:
        say(tr("Turned the %1").arg(event.top.name()));
        emit sounded({Cue::Kind::Turn});
        break;
    case Event::Kind::GaveUp:
        say(tr("Gave up"));
        break;
    case Event::Kind::Dealt:
        stopCelebrating();
        show(facts().constFirst());
        speak(asSentences(description()));
        emit sounded({Cue::Kind::Deal});
        break;
    }

    if (m_review)
        speak(asSentences(m_review->caption()));

    // Cards left on one hole are no defeat: a round is lost only at its end.
    const bool isWon = state.isOver() ? state.isGameWon() : state.isWon();
    if (isWon || state.isOver())
        emit sounded({isWon ? Cue::Kind::Win : Cue::Kind::Loss});
    if (isWon)
        celebrate();
}

} // namespace parlour::golf
