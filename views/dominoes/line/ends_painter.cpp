// SPDX-License-Identifier: MIT
#include "views/dominoes/line/ends_painter.h"

#include "views/dominoes/words.h"
#include "views/style/shapes.h"

using namespace std::chrono_literals;

namespace parlour::dominoes {
namespace {

constexpr int Flashes = 12;
constexpr auto FlashTime = 400ms;

} // namespace

EndsPainter::EndsPainter(GameScreen& screen, const Viewpoint& view, const LineView& line,
                         TurnInput& input)
    : m_screen(screen), m_view(view), m_line(line), m_input(input),
      m_nextFlash(screen.session().clock())
{
    connect(&view, &Viewpoint::turnBegan, this, [this] { flash(Flashes); });
    connect(&screen.session(), &Session::started, this, [this] { flash(Flashes); });
    connect(&screen.session(), &Session::stopped, this, [this] { flash(0); });
}

void EndsPainter::flash(int flashesLeft)
{
    const bool goesOn = flashesLeft > 0 && m_view.isChoosing() && m_screen.isAnimated();
    m_areLit = !goesOn || flashesLeft % 2 == 0;
    m_nextFlash.cancel();
    if (!goesOn)
        return;
    m_nextFlash.set(FlashTime, [this, flashesLeft] {
        flash(flashesLeft - 1);
        m_screen.refresh();
    });
}

void EndsPainter::composeEnds(Stage& stage) const
{
    const Line& line = m_view.state().line;
    for (const End end : line.openEnds()) {
        const QString letter = letterOf(end);
        const QRect square = m_line.letterArea(end);
        const bool isLit = m_input.chooser().end() ? m_input.chooser().end() == end : m_areLit;
        stage.panel(grown(square, -1), Ink::Bar);
        stage.panel(grown(square, -2), isLit ? Ink::Accent : Ink::Bar, 1);
        stage.label(grown(square, -1), letter,
                    {isLit ? Ink::OnAccent : Ink::Accent, Qt::AlignHCenter,
                     m_line.half() >= 20 ? Face::Title : Face::Text});
        const auto click = [this, end] { m_input.clickEnd(end); };
        stage.targets().add({.id = "end-" + letter,
                             .name = tr("End %1").arg(letter),
                             .area = grown(square, 2),
                             .activate = click,
                             .reach = Target::Reach::KeyOrPointer,
                             .detail = tr("Shows %1").arg(line.numberAt(end)),
                             .isChosen = m_input.chooser().end() == end});
    }
}

void EndsPainter::composeSpots(Stage& stage, const QRect& lineArea) const
{
    const std::optional<Pointer::Drag>& drag = m_screen.drag();
    const std::optional<Tile> dragged = drag ? Tile::fromText(drag->id) : std::nullopt;
    std::optional<LineView::Spot> preview;
    if (const std::optional<Tile> held = dragged ? dragged : m_input.chooser().tile()) {
        for (const LineView::Spot& spot : m_input.chooser().spotsFor(*held)) {
            stage.frame(grown(spot.area, -1), Ink::TableText);
            stage.targets().add({spot.id(), DominoesWords::placing(spot.move), spot.area,
                                 [this, move = spot.move] { m_input.play(move); }});
            if (stage.targets().showsFocus(spot.id()))
                preview = spot;
        }
        if (dragged && lineArea.contains(drag->pointer))
            preview = m_input.chooser().spotNearest(*dragged, drag->pointer);
    } else if (const std::optional<Tile> tile = m_input.focusedTile();
               tile && m_input.showsFitting() && m_input.chooser().endsFor(*tile).size() == 1) {
        preview = m_input.chooser().spotsFor(*tile).front();
    }
    if (preview)
        chrome::focusMark(stage, grown(preview->area, -1));
}

} // namespace parlour::dominoes
