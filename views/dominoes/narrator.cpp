// SPDX-License-Identifier: MIT
#include "views/dominoes/narrator.h"

#include "views/dominoes/words.h"

namespace parlour::dominoes {
namespace {

Cue cueFor(const Event& event)
{
    if (event.points > 0)
        return {Cue::Kind::Play, event.points / 5};
    if (event.move.laysTile())
        return {Cue::Kind::Place};
    if (event.move == Move::nextHand())
        return {Cue::Kind::Deal};
    return {event.move == Move::draw() ? Cue::Kind::Draw : Cue::Kind::Pass};
}

} // namespace

DominoesNarrator::DominoesNarrator(TableLayer& table, const Viewpoint& view)
    : m_table(table), m_screen(table.screen()), m_view(view)
{
    connect(&view, &Viewpoint::happened, this, &DominoesNarrator::narrate);
    connect(&table.session(), &Session::jumped, this, &DominoesNarrator::showLastMove);
    connect(&table.session(), &Session::started, this, [this] {
        if (m_table.session().game().position() == 0)
            m_screen.playCue({Cue::Kind::Deal});
    });
    showLastMove();
}

void DominoesNarrator::showLastMove()
{
    const std::vector<Event> events = m_view.events();
    const DominoesWords words(m_view, m_screen.theme().font(Face::Text));
    m_table.setMessage(events.empty() ? QString() : words.sentence(events.back()));
}

void DominoesNarrator::narrate(const Event& event)
{
    if (const std::optional<Tile> drawn = m_view.drawnTile()) {
        m_table.showMessage(tr("You drew %1").arg(drawn->toText()));
    } else {
        showLastMove();
        m_screen.speak(DominoesWords(m_view).sentence(event));
    }
    m_screen.playCue(cueFor(event));
}

QList<TableLayer::Tip> DominoesNarrator::tips(const Variant& variant, const QRect& area)
{
    QList<TableLayer::Tip> all;
    const auto offer = [&](const QString& id, const QString& text) {
        all.append({id, text, area});
    };
    offer("lay",
          tr("Match a number at end A or B: click a bright tile, or press its number and Enter."));
    if (variant.scoresInPlay())
        offer(
            "fives",
            tr("Make the ends total 5, 10, 15… to score that much. A double counts both halves."));
    offer("aim", tr("Be first to lay all your tiles. If nobody can, the fewest pips win."));
    if (variant.rules == RuleSet::Classic)
        offer("tables",
              tr("Press T for Block, Draw and All Fives, matches and stronger opponents."));
    return all;
}

} // namespace parlour::dominoes
