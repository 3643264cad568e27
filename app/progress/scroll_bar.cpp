// SPDX-License-Identifier: MIT
#include "app/progress/scroll_bar.h"

#include "views/style/shapes.h"

namespace parlour::progress {

void ScrollBar::setRange(int total, int shown)
{
    m_total = total;
    m_shown = std::max(1, shown);
    scrollTo(m_first);
}

void ScrollBar::scrollTo(int first)
{
    first = std::clamp(first, 0, std::max(0, m_total - m_shown));
    if (std::exchange(m_first, first) != first)
        m_onScroll();
}

QRect ScrollBar::thumb() const
{
    constexpr int Shortest = 14;
    const int height = std::max(Shortest, int(qint64(m_track.height()) * m_shown / m_total));
    const qint64 drop = qint64(m_track.height() - height) * m_first / (m_total - m_shown);
    return {m_track.left(), m_track.top() + int(drop), m_track.width(), height};
}

void ScrollBar::compose(Stage& stage, QRect area)
{
    if (m_total <= m_shown)
        return;
    const auto addArrow = [&](const QString& id, const QString& name, const QRect& place, int by) {
        stage.panel(place, Ink::Raised, 1);
        stage.decoration(place, [&](Stage&, const QRect&) {
            const Ink ink = stage.targets().isHovered(id) ? Ink::Accent : Ink::Text;
            stage.label(place, by < 0 ? "↑" : "↓", {ink, Qt::AlignHCenter});
        });
        stage.targets().add(
            {id, name, place, [this, by] { scrollBy(by); }, {}, Target::Reach::KeyOrPointer});
    };
    addArrow("scroll-up", tr("Scroll up"), takeTop(area, Width), -1);
    addArrow("scroll-down", tr("Scroll down"), takeBottom(area, Width), 1);
    m_track = area.adjusted(0, 1, 0, -1);
    stage.fill(m_track, Ink::Raised);
    stage.panel(thumb(), stage.targets().isHovered("scroll") ? Ink::Accent : Ink::KeyCap, 1);
    stage.targets().add(
        {.id = "scroll",
         .name = tr("Scroll bar"),
         .area = m_track,
         .activate = {},
         .reach = Target::Reach::KeyOrPointer,
         .slide = [this](QPoint point) { slideTo(point); },
         .detail =
             tr("Rows %L1 to %L2 of %L3").arg(m_first + 1).arg(m_first + m_shown).arg(m_total)});
}

void ScrollBar::notePress(QPoint point)
{
    const bool isOnThumb = m_total > m_shown && thumb().contains(point);
    m_pressedAt = point.y();
    m_firstAtPress = isOnThumb ? std::optional(m_first) : std::nullopt;
}

void ScrollBar::slideTo(QPoint point)
{
    if (m_total <= m_shown)
        return;
    const int length = thumb().height();
    const double rowsToPixel = double(m_total - m_shown) / std::max(1, m_track.height() - length);
    // A press beside the thumb brings its middle there.
    const int pixels = point.y() - (m_firstAtPress ? m_pressedAt : m_track.top() + length / 2);
    scrollTo(m_firstAtPress.value_or(0) + qRound(pixels * rowsToPixel));
}

Commands ScrollBar::commands()
{
    return {{.id = "previous-page",
             .label = tr("Page up"),
             .keys = {Qt::Key_PageUp},
             .action = [this] { scrollBy(-m_shown); },
             .isEnabled = m_first > 0,
             .place = Command::Place::BarEnd,
             .repeats = true},
            {.id = "next-page",
             .label = tr("Page down"),
             .keys = {Qt::Key_PageDown},
             .action = [this] { scrollBy(m_shown); },
             .isEnabled = canScrollDown(),
             .place = Command::Place::BarEnd,
             .repeats = true},
            {.id = "first-page", .keys = {Qt::Key_Home}, .action = [this] { scrollTo(0); }},
            {.id = "last-page", .keys = {Qt::Key_End}, .action = [this] { scrollTo(m_total); }}};
}

} // namespace parlour::progress
