// SPDX-License-Identifier: MIT
#include "views/dominoes/narrator.h"

#include "views/dominoes/words.h"

namespace parlour::dominoes {
namespace {

Cue cueFor(const Event& event, const Variant& variant)
{
    if (event.points > 0)
        return {Cue::Kind::Play, event.points / variant.pointsFor(5)};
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
    if (events.empty())
        return m_table.setMessage({});
    const bool isBust = events.back().twist.kind == Twist::Kind::Bust && !m_view.coachedSeat();
    m_table.setMessage(words.sentence(events.back()), isBust ? Ink::Warning : Ink::Text);
}

void DominoesNarrator::narrate(const Event& event)
{
    if (const std::optional<Tile> drawn = m_view.drawnTile()) {
        m_table.showMessage(tr("You drew %1").arg(drawn->toText()));
    } else {
        showLastMove();
        m_screen.speak(DominoesWords(m_view).sentence(event));
    }
    if (event.move.laysTile())
        m_screen.playCueOnLanding(cueFor(event, m_view.state().variant));
    else
        m_screen.playCue(cueFor(event, m_view.state().variant));
}

QList<TableLayer::Tip> DominoesNarrator::tips(const Variant& variant, const QRect& area)
{
    QList<TableLayer::Tip> all;
    const auto offer = [&](const QString& id, const QString& text) {
        all.append({id, text, area});
    };
    offer(
        "lay",
        tr("Click a bright tile to lay it next to the same number. Or press its key, then Enter."));
    if (variant.book().counting == Counting::Fives)
        offer("fives", tr("You score when the ends add up to 5, 10, 15 and so on. A double counts "
                          "both halves."));
    if (variant.book().counting == Counting::FivesAndThrees)
        offer(
            "threes",
            tr("You score when the two ends add up to a total that divides by five or by three."));
    if (variant.hasExactFinish())
        offer("exact", tr("You need exactly %1 points. A play that would go past scores nothing.")
                           .arg(variant.target));
    if (variant.isMatch() && variant.hasReset())
        offer(
            "reset",
            tr("Win hands in a row. If the other side wins one, the score goes back to nothing."));
    if (variant.award() != Award::None)
        offer("aim",
              tr("Be the first to lay all your tiles. If nobody can play, the fewest pips win."));
    offer("rack", tr("You can drag your tiles into any order, or press G to sort them."));
    return all;
}

} // namespace parlour::dominoes
