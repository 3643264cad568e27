// SPDX-License-Identifier: MIT
#include "views/dominoes/turn/line_guide.h"

#include "views/dominoes/seats/characters.h"
#include "views/dominoes/seats/reactions.h"
#include "views/dominoes/words.h"
#include "views/style/shapes.h"

using namespace std::chrono_literals;

namespace parlour::dominoes {
namespace {

constexpr int Flashes = 12;
constexpr auto FlashTime = 400ms;
/// How far a mark's tag and a ghost's caption reach beyond their tiles.
constexpr int TagReach = 14;
constexpr int CaptionReach = 30;

} // namespace

LineGuide::LineGuide(GameScreen& screen, const Viewpoint& view, const LineView& line,
                     TurnInput& input)
    : m_screen(screen), m_view(view), m_line(line), m_input(input),
      m_nextFlash(screen.session().clock())
{
    connect(&view, &Viewpoint::turnBegan, this, [this] { flash(Flashes); });
    connect(&screen.session(), &Session::started, this, [this] { flash(Flashes); });
    connect(&screen.session(), &Session::stopped, this, [this] { flash(0); });
}

void LineGuide::flash(int flashesLeft)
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

void LineGuide::compose(Stage& stage, const Layout& layout) const
{
    LineLook look{.duration = 280ms,
                  .marks = marks(stage.theme()),
                  .ghosts = ghosts(),
                  .showsLetters = !m_view.state().isHandOver()};
    for (const Event& event : m_view.events()) {
        if (event.move.laysTile())
            look.source = middleOf(layout.seats[event.seat].rack);
    }
    for (const Spot& spot : spotsOnOffer()) {
        const auto isThere = [&](const LineGhost& ghost) { return ghost.spot.move == spot.move; };
        if ((draggedTile() || m_input.chooser().tile()) &&
            std::ranges::none_of(look.ghosts, isThere))
            look.outlines << spot;
    }
    const std::optional<End> chosen = m_input.chooser().end();
    for (const End end : Ends)
        look.isLit[int(end)] = chosen ? chosen == end : m_areLit;

    const PerEnd<QRect> letters = composeLine(stage, m_line, look);
    if (!m_view.state().isHandOver())
        addTargets(stage, letters);
}

QList<LineMark> LineGuide::marks(const Theme& theme) const
{
    const Setup& setup = m_view.setup();
    QList<LineMark> all;
    if (m_view.state().isOver())
        return all; // the line may topple, and would leave a mark behind
    if (m_screen.coachMarks())
        return all; // a seat's ring could be taken for the coach's
    for (const Event& event : lastRound(m_view.state(), m_view.events())) {
        const Ink ink = inkOf(setup, event.seat);
        if (event.move.laysTile()) {
            all.append({event.move.tile, ink, emblemOf(theme, setup, event.seat),
                        setup.nameOf(event.seat)});
        }
    }
    return all;
}

std::optional<Tile> LineGuide::draggedTile() const
{
    const std::optional<Pointer::Drag>& drag = m_screen.drag();
    const std::optional<Tile> tile = drag ? Tile::fromText(drag->id) : std::nullopt;
    return tile && m_input.canTakeUp(*tile) ? tile : std::nullopt;
}

std::vector<LineView::Spot> LineGuide::spotsOnOffer() const
{
    const TileChooser& chooser = m_input.chooser();
    if (const std::optional<Tile> dragged = draggedTile())
        return chooser.spotsFor(*dragged);
    if (chooser.tile())
        return chooser.offeredFor(*chooser.tile());
    const std::optional<Tile> tried = m_input.triedTile();
    return tried && m_input.showsFitting() ? chooser.offeredFor(*tried) : std::vector<Spot>();
}

std::optional<LineView::Spot> LineGuide::aimedAt(const std::vector<Spot>& spots) const
{
    if (const std::optional<Tile> dragged = draggedTile()) {
        const QPoint pointer = m_screen.drag()->pointer;
        return m_line.area().contains(pointer) ? m_input.chooser().spotNearest(*dragged, pointer)
                                               : std::nullopt;
    }
    const Targets& targets = m_screen.stage().targets();
    std::optional<Spot> pointedAt;
    for (const Spot& spot : spots) {
        if (targets.showsFocus(spot.id()))
            return spot;
        if (targets.isHovered(spot.id()) || (!spot.move.isSteered() && m_input.chooser().tile() &&
                                             targets.isHovered("end-" + letterOf(spot.move.end))))
            pointedAt = spot;
    }
    const bool isAtOneEnd = !spots.empty() && spots.front().move.end == spots.back().move.end;
    return !pointedAt && isAtOneEnd ? spots.front() : pointedAt;
}

LineGhost LineGuide::ghostAt(const Spot& spot, bool isChosen) const
{
    const PublicState& state = m_view.state();
    if (!state.variant.scoresInPlay())
        return {.spot = spot, .isChosen = isChosen};
    const Line after = state.line.with(spot.move);
    const int worth = state.worthOfLeaving(after, m_view.tileCount(state.turn) == 1);
    const QString caption = state.isBust(state.turn, worth) ? tr("%1 is too many").arg(worth)
                            : worth > 0                     ? tr("Scores %1").arg(worth)
                                                            : tr("No score");
    return {spot, caption, DominoesWords::sumOfEnds(after), isChosen};
}

QList<Move> LineGuide::triedPlays() const
{
    QList<Move> plays;
    for (const LineGhost& ghost : ghosts())
        plays << ghost.spot.move;
    return plays;
}

QList<LineGhost> LineGuide::coachsGhosts() const
{
    const PublicState& state = m_view.state();
    QList<LineGhost> all;
    for (MoveLabel label : MoveLabel::of(m_screen.coachMarks())) {
        // An end has room for one ghost, and the better move comes first.
        if (label.move.kind != Move::Kind::Play ||
            (!all.isEmpty() && all.first().spot.move.end == label.move.end))
            continue;
        label.points = m_view.pointsForLeaving(state.line.with(label.move));
        all.append(
            {.spot = m_line.spotFor(Move::play(label.move.tile, label.move.end)), .label = label});
    }
    return all;
}

QList<LineGhost> LineGuide::ghosts() const
{
    if (m_screen.coachMarks())
        return coachsGhosts();
    const std::vector<Spot> spots = spotsOnOffer();
    const std::optional<Move> suggested = m_input.hint();
    if (suggested && suggested->kind == Move::Kind::Play && !m_input.chooser().tile() &&
        (spots.empty() || spots.front().move.tile == suggested->tile) && !draggedTile())
        return {ghostAt(m_line.spotFor(*suggested), false)};

    const std::optional<Spot> aimed = aimedAt(spots);
    QList<LineGhost> all;
    for (const Spot& spot : spots) {
        if (!spot.move.isSteered()) {
            const bool isAimedAt = aimed && aimed->move.end == spot.move.end;
            all << ghostAt(isAimedAt ? *aimed : spot, isAimedAt);
        }
    }
    return all;
}

std::optional<Line> LineGuide::preview() const
{
    const std::optional<Spot> aimed = aimedAt(spotsOnOffer());
    return aimed ? std::optional(m_view.state().line.with(aimed->move)) : std::nullopt;
}

bool LineGuide::isClearOf(const QRect& area) const
{
    QList<QRect> taken = {grown(m_line.bounds(), TagReach)};
    for (const LineGhost& ghost : ghosts())
        taken << grown(ghost.spot.area, ghost.caption.isEmpty() ? 0 : CaptionReach);
    return std::ranges::none_of(taken, [&](const QRect& each) { return each.intersects(area); });
}

void LineGuide::addTargets(Stage& stage, const PerEnd<QRect>& letters) const
{
    const Line& line = m_view.state().line;
    for (const End end : line.openEnds()) {
        stage.targets().add({.id = "end-" + letterOf(end),
                             .name = tr("End %1").arg(letterOf(end)),
                             .area = grown(letters[int(end)], 2),
                             .activate = [this, end] { m_input.clickEnd(end); },
                             .reach = Target::Reach::KeyOrPointer,
                             .detail = tr("Shows %1").arg(line.numberAt(end)),
                             .isChosen = m_input.chooser().end() == end});
    }
    const std::optional<Tile> held = m_input.chooser().tile();
    if (!held)
        return;
    // Backwards, so that the usual spot takes the click where it overlaps a steered one.
    std::vector<Spot> spots = m_input.chooser().offeredFor(*held);
    std::ranges::reverse(spots);
    for (const Spot& spot : spots) {
        stage.targets().add({.id = spot.id(),
                             .name = DominoesWords::placing(spot.move),
                             .area = spot.area,
                             .activate = [this, move = spot.move] { m_input.play(move); },
                             .detail = ghostAt(spot, false).caption});
        stage.targets().preferFocus(spot.id());
    }
}

} // namespace parlour::dominoes
