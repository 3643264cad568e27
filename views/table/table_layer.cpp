// SPDX-License-Identifier: MIT
#include "views/table/table_layer.h"

#include "views/table/coach/coach_panel.h"

namespace parlour {

TableLayer::TableLayer(GameScreen& screen) : GameLayer(screen, Kind::Table)
{
    // The game's own signal, so that whoever hears of the jump from the session may set another.
    connect(&session().game(), &Game::jumped, this, [this] { setMessage({}); });
}

void TableLayer::compose(Stage& stage, const QRect& area)
{
    composeTable(stage, session().isReview() ? CoachPanel::tableArea(area) : area);
    if (session().isWatching())
        stage.targets().disable();
}

QString TableLayer::dealName() const
{
    const std::optional<DealNumber> deal = session().game().header().deal;
    return deal ? tr("Deal %1").arg(deal->toText()) : tr("Unnumbered deal");
}

void TableLayer::showMessage(const QString& text, Ink ink)
{
    setMessage(text, ink);
    screen().speak(text);
}

void TableLayer::showRefusal(const Refusal& refusal, const QString& piece)
{
    showMessage(refusal.reason, Ink::Warning);
    screen().playCue({Cue::Kind::Refusal});
    screen().refresh(); // so that a piece which was being dragged is back in its place
    screen().shake(piece);
}

} // namespace parlour
