// SPDX-License-Identifier: MIT
#include "views/dominoes/seats/seat_painter.h"

#include "views/dominoes/furniture.h"
#include "views/dominoes/seats/characters.h"
#include "views/dominoes/seats/reactions.h"
#include "views/dominoes/words.h"
#include "views/shell/chrome.h"
#include "views/style/shapes.h"

namespace parlour::dominoes {

void SeatPainter::composePlate(const std::optional<Command>& button) const
{
    const Setup& setup = view.setup();
    const bool isLit = view.isTurnOf(seat);
    furniture::plate(stage, layout.plate, isLit ? Ink::Accent : inkOf(setup, seat),
                     isLit ? Ink::Accent : Ink::Raised);
    stage.picture(layout.portrait.topLeft(), portraitOf(stage.theme(), setup, seat));
    const DominoesWords words(view);
    stage.describe("seat-" + QString::number(seat), layout.portrait, words.tileCount(seat),
                   words.role(seat));
    if (layout.name.isEmpty()) { // a very long rack has taken all but the portrait
        if (button)
            addTarget(*button, layout.portrait);
        return;
    }

    // Cut short, "Player 1" and "Player 2" would look the same.
    QString name = setup.nameOf(seat);
    if (stage.widthOf(name) > layout.name.width() && name.contains(u' '))
        name = DominoesWords::initialsOf(name);
    stage.label(layout.name, name,
                {wordInk(Ink::Text), isAtSide(layout.place) ? Qt::AlignHCenter : Qt::AlignLeft,
                 layout.isLarge ? Face::Title : Face::Text});
    composeDetail();
    if (seat == view.coachedSeat() && !view.isHumansTurn())
        return; // the coach's labels may reach over the rest
    if (button)
        composeButton(*button);
    else if (isLit && (view.isHumansTurn() || !isAtSide(layout.place)))
        composeTurn();
    else if (reaction().isEmpty() || !layout.speech.isEmpty())
        composeHolding();
}

void SeatPainter::composeDetail() const
{
    const Setup& setup = view.setup();
    const QPixmap emblem = emblemOf(stage.theme(), setup, seat);
    const QPixmap stars = setup.isHuman(seat)
                              ? QPixmap()
                              : starsPicture(stage.theme(), strengthOf(setup.seats[seat].player),
                                             wordInk(Ink::Accent));
    const int side = emblem.width() + (layout.isLarge ? 4 : 2);
    QRect rest = layout.detail;
    if (isAtSide(layout.place))
        rest = centredIn(rest, {side + (stars.isNull() ? 0 : stars.width() + 2), rest.height()});
    const QRect badge = centredIn(takeLeft(rest, side), {side, side});
    takeLeft(rest, isAtSide(layout.place) ? 2 : 3);
    if (view.isTurnOf(seat))
        stage.panel(badge, Ink::Bar, 1);
    stage.pictureIn(badge, emblem);

    const std::optional<TileSet> hand = view.hand(seat);
    if (!stars.isNull()) {
        stage.pictureIn(takeLeft(rest, stars.width()), stars);
    } else if (hand && !view.state().isHandOver() && view.state().variant.award() != Award::None) {
        stage.label(rest,
                    furniture::fitting(stage, {DominoesWords::pips(hand->pips())}, rest.width()),
                    {wordInk(Ink::Dim)});
    }
}

void SeatPainter::composeHolding() const
{
    const TextStyle style{view.state().isHandOver() ? Ink::Accent : wordInk(Ink::Dim),
                          isAtSide(layout.place) ? Qt::AlignHCenter : Qt::AlignLeft};
    if (view.state().isHandOver()) {
        stage.paragraph(layout.status, DominoesWords::pips(view.hand(seat)->pips()), style);
        return;
    }
    const int count = view.tileCount(seat);
    QStringList wordings = {tr("%n tile(s)", nullptr, count), QString("×%1").arg(count)};
    if (!view.setup().isHuman(seat))
        wordings.prepend(titleOf(strengthOf(view.setup().seats[seat].player)) + " · " +
                         wordings[0]);
    stage.label(layout.status, furniture::fitting(stage, wordings, layout.status.width()), style);
}

void SeatPainter::composeTurn() const
{
    const QString words = view.isHumansTurn() ? tr("Your turn") : tr("Playing");
    stage.panel(layout.status, Ink::Bar);
    if (!layout.isLarge) {
        stage.paragraph(layout.status, words, {Ink::Accent, Qt::AlignHCenter});
        return;
    }
    QRect rest = layout.status.adjusted(3, 0, -2, 0);
    stage.pictureIn(takeLeft(rest, 10), stage.theme().sprite("turn", Ink::Accent));
    stage.label(rest.adjusted(2, 0, 0, 0), words, {.ink = Ink::Accent, .face = Face::Title});
}

void SeatPainter::composeButton(const Command& button) const
{
    const bool isPointedAt = stage.targets().isHovered(button.id);
    furniture::plate(stage, layout.status, Ink::Bar, isPointedAt ? Ink::Raised : Ink::Bar);
    furniture::keyAndLabel(stage, grown(layout.status, -1), button, Ink::Accent);
    addTarget(button, layout.status);
    if (stage.targets().revealsFocus(button.id))
        stage.frame(grown(layout.status, 1), Ink::Focus, 2);
}

void SeatPainter::addTarget(const Command& button, const QRect& area) const
{
    stage.targets().add({button.id, button.label, area, button.action, button.keys});
    stage.targets().preferFocus(button.id);
}

void SeatPainter::composeLacks() const
{
    const NumberSet lacked = view.state().lacks[seat];
    const bool isUnderButton = view.isHumansTurn() && view.isTurnOf(seat);
    if (lacked.isEmpty() || layout.lacks.isEmpty() || view.hand(seat) || isUnderButton)
        return;
    stage.describe("lacks-" + QString::number(seat), layout.lacks,
                   DominoesWords(view).passes(seat));
    QRect rest = layout.lacks;
    if (!isAtSide(layout.place)) {
        const QString words = tr("Lacks %1").arg(lacked.toText(" "));
        const QRect tag = takeRight(rest, std::min(rest.width(), stage.widthOf(words) + 6));
        stage.panel(tag, Ink::Bar, 1);
        stage.label(tag, words, {Ink::Warning, Qt::AlignHCenter});
        return;
    }
    stage.label(takeTop(rest, 11), tr("Lacks"), {Ink::Warning, Qt::AlignHCenter});
    const QString numbers = lacked.toText({});
    for (int first = 0; first < numbers.size(); first += SeatLayout::LacksInARow) {
        const QString some = numbers.mid(first, SeatLayout::LacksInARow);
        const int pitch = std::min(12, (rest.width() - 1) / int(some.size()));
        QRect row = centredIn(takeTop(rest, 12), {pitch * int(some.size()) - 1, 11});
        for (const QChar number : some) {
            const QRect chip = takeLeft(row, pitch).adjusted(0, 0, -1, 0);
            stage.panel(chip, Ink::Warning, 1);
            stage.label(chip, number, {Ink::OnAccent, Qt::AlignHCenter});
        }
    }
}

QString SeatPainter::reaction() const
{
    if (view.coachedSeat())
        return {};
    return reactionOf(seat, view.state(), view.events(), view.tileCount(seat));
}

void SeatPainter::composeSpeech() const
{
    const QString words = reaction();
    if (words.isEmpty() || layout.status.isEmpty())
        return;
    const bool isAbove = !layout.speech.isEmpty();
    QRect row = isAbove ? layout.speech : layout.status;
    row.setHeight(std::min(row.height(), 15));
    // At the right it must grow inwards, to stay in the window.
    if (layout.place == Place::Right)
        row.setLeft(row.left() - row.width());
    const int tailX =
        isAtSide(layout.place) || layout.isLarge ? middleOf(layout.portrait).x() : row.left() + 6;
    furniture::speech(stage, row, words, isAbove ? Qt::BottomEdge : Qt::TopEdge, tailX);
}

} // namespace parlour::dominoes
