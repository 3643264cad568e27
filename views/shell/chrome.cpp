// SPDX-License-Identifier: MIT
#include "views/shell/chrome.h"

#include "views/style/shapes.h"

#include <QPainter>

namespace parlour::chrome {
namespace {

constexpr int Margin = 6;
constexpr int CapHeight = 11;

int capWidth(const Stage& stage, const Command& command)
{
    return std::max(11, stage.widthOf(command.keyCap()) + 6);
}

int widthOf(const Stage& stage, const Command& command)
{
    return capWidth(stage, command) + 4 + stage.widthOf(command.label);
}

void capAndLabel(Stage& stage, QRect area, const Command& command, Ink cap, Ink label)
{
    const int width = capWidth(stage, command);
    const QRect key = centredIn(takeLeft(area, width), {width, CapHeight});
    stage.panel(key, cap, 1);
    stage.label(key, command.keyCap(), {Ink::OnAccent, Qt::AlignHCenter});
    stage.label({area.x() + 4, key.y(), area.width() - 4, CapHeight}, command.label, {label});
}

/// The key is hollow, so that more than its colour tells that it cannot be used.
void dimmedCapAndLabel(Stage& stage, const QRect& area, const Command& command)
{
    stage.decoration(area, [&command](Stage& stage, QRect rest) {
        const int width = capWidth(stage, command);
        const QRect key = centredIn(takeLeft(rest, width), {width, CapHeight});
        stage.frame(key, Ink::Edge, 1, 1);
        stage.label(key, command.keyCap(), {Ink::Dim, Qt::AlignHCenter});
        stage.label({rest.x() + 4, key.y(), rest.width() - 4, CapHeight}, command.label,
                    {Ink::Dim});
    });
}

void addTarget(Stage& stage, const QString& id, const QRect& area, const Command& command,
               Target::Reach reach)
{
    if (command.action)
        stage.targets().add({id, command.label, area, command.action, command.keys, reach});
}

/// At the right of `area`. Returns its width.
int composeMark(Stage& stage, QRect area, const Command& mark)
{
    const int width = stage.widthOf(mark.label) + Margin;
    const QRect place = centredIn(takeRight(area, width), {width, CapHeight});
    const Ink ink = stage.targets().isHovered(mark.id) ? Ink::Accent : Ink::Dim;
    stage.frame(place, ink, 1, 1);
    stage.label(place, mark.label, {ink, Qt::AlignHCenter});
    addTarget(stage, mark.id, place, mark, Target::Reach::KeyOrPointer);
    return width;
}

} // namespace

QStringList Prompt::description() const
{
    QStringList phrases = {title, text};
    for (const Command& choice : choices)
        phrases << choice.label;
    return phrases;
}

void felt(Stage& stage, const QRect& area)
{
    const Theme& theme = stage.theme();
    constexpr int Side = 64;
    stage.pattern(area, theme.picture("felt", {Side, Side}, [&](QPainter& painter) {
        painter.fillRect(0, 0, Side, Side, theme[Ink::Table]);
        for (int y = 1; y < Side; y += 4) {
            for (int x = y % 8; x < Side; x += 8)
                painter.fillRect(x, y, 1, 1, theme[Ink::TableDot]);
        }
    }));
}

void focusMark(Stage& stage, const QRect& area)
{
    const Theme& theme = stage.theme();
    const QRect outer = grown(area, 4);
    stage.picture(outer.topLeft(), theme.picture("focus", outer.size(), [&](QPainter& painter) {
        const QRect box({}, outer.size());
        const int arm = std::min({12, box.width() / 3, box.height() / 3});
        painter.setClipRegion(QRegion(box) - box.adjusted(arm, 0, -arm, 0) -
                              box.adjusted(0, arm, 0, -arm));
        frameBox(painter, box, theme[Ink::Outline], 1, 5);
        frameBox(painter, grown(box, -1), theme[Ink::Focus], 0, 3);
    }));
}

int emblem(Stage& stage, const QRect& area, int scale)
{
    QRect rest = area;
    int hue = 0;
    for (const char* suit : {"club", "diamond", "spade", "heart"}) {
        const QPixmap pip = stage.theme().sprite(suit, Theme::hue(hue++), scale);
        stage.pictureIn(takeRight(rest, pip.width() + 2 * scale), pip);
    }
    return area.width() - rest.width();
}

QRect titleBar(Stage& stage, const QRect& area, const Title& title, const Command& home)
{
    stage.fill(area, Ink::Bar);
    QRect rest = area.adjusted(Margin, 0, -Margin, 0);
    const QString heading = "‹ " + title.heading.toUpper();
    const QRect headingArea = takeLeft(rest, stage.widthOf(heading, Face::Title));
    stage.label(headingArea, heading,
                {.ink = stage.targets().isHovered("title") ? Ink::Focus : Ink::Accent,
                 .face = Face::Title});
    addTarget(stage, "title", headingArea.adjusted(-Margin, 0, 0, 0),
              {home.id, home.label, {}, home.action}, Target::Reach::KeyOrPointer);
    takeRight(rest, title.mark ? composeMark(stage, rest, *title.mark) : emblem(stage, rest));
    rest.adjust(Margin, 0, -Margin, 0);
    const QString words = title.facts.join(" · ");
    stage.label(takeRight(rest, std::min(rest.width(), stage.widthOf(words))).adjusted(0, 1, 0, 0),
                words);
    return rest;
}

void keyBar(Stage& stage, const QRect& area, const Commands& commands)
{
    stage.fill(area, Ink::Bar);
    constexpr int Gap = Margin + 1;
    const auto isPinned = [](const Command& each) { return each.place == Command::Place::Pinned; };
    QRect rest = area.adjusted(Margin, 0, 0, 0);
    int pinnedWidth = 0;
    for (const Command& command : commands)
        pinnedWidth += isPinned(command) ? widthOf(stage, command) + Gap : 0;
    QRect pinned = takeRight(rest, pinnedWidth);
    rest.adjust(0, 0, pinnedWidth > 0 ? -Gap : -2, 0);

    for (const Command& command : commands) {
        const QString id = "bar-" + command.id; // a layer may have a target of the same id
        QRect& room = isPinned(command) ? pinned : rest;
        QRect place;
        if (const int width = widthOf(stage, command); width <= room.width()) {
            place = takeLeft(room, width);
            takeLeft(room, Gap);
            if (!command.isEnabled)
                dimmedCapAndLabel(stage, place, command);
            else if (stage.targets().isHovered(id))
                capAndLabel(stage, place, command, Ink::Accent, Ink::Accent);
            else
                capAndLabel(stage, place, command, Ink::KeyCap, Ink::Text);
        }
        if (command.isEnabled)
            addTarget(stage, id, place, command, Target::Reach::KeyOrPointer);
    }
}

void bigButton(Stage& stage, const QRect& area, const BigButton& button)
{
    const Ink ink = button.isPrimary ? Ink::OnAccent : Ink::Text;
    stage.panel(area, Ink::Outline, 3);
    QRect rest = grown(area, -1);
    stage.panel(rest, button.isPrimary ? Ink::Accent : Ink::Button);
    if (!button.isPrimary)
        stage.frame(rest, Ink::Edge);
    stage.fill(QRect(rest.left() + 2, rest.bottom(), rest.width() - 4, 1), Ink::Shadow);

    constexpr int TitleHeight = 14;
    rest.adjust(3, 0, -3, 0);
    const int needed = stage.heightOf(button.text, rest.width());
    const int textHeight = TitleHeight + needed <= rest.height() ? needed : 0;
    rest = centredIn(rest, {rest.width(), TitleHeight + textHeight});
    stage.label(takeTop(rest, TitleHeight), button.title, {ink, Qt::AlignHCenter, Face::Title});
    if (textHeight > 0)
        stage.paragraph(rest, button.text, {ink, Qt::AlignHCenter});
}

int buttonsWidth(const Stage& stage, const Commands& commands)
{
    int width = -Margin;
    for (const Command& command : commands)
        width += widthOf(stage, command) + 3 * Margin - 2;
    return width;
}

void buttons(Stage& stage, const QRect& area, const Commands& commands, Target::Reach reach)
{
    const int excess = std::max(0, buttonsWidth(stage, commands) - area.width());
    const int squeeze = (excess + int(commands.size()) - 1) / std::max(1, int(commands.size()));
    QRect rest = centredIn(area, {buttonsWidth(stage, commands) - excess, ButtonHeight + 1});
    for (const Command& command : commands) {
        const QRect button = takeLeft(rest, widthOf(stage, command) + 2 * Margin - 2 - squeeze);
        takeLeft(rest, Margin);
        addTarget(stage, command.id, button, command, reach);
        const bool lit = reach == Target::Reach::Arrows ? stage.targets().revealsFocus(command.id)
                                                        : stage.targets().isHovered(command.id);
        stage.panel(button, Ink::Raised);
        if (lit)
            stage.frame(button, Ink::Accent);
        capAndLabel(stage, button.adjusted(3, 0, -2, 0), command, lit ? Ink::Accent : Ink::KeyCap,
                    lit ? Ink::Accent : Ink::Text);
    }
}

void note(Stage& stage, const QRect& area, const QString& text,
          const std::function<void()>& dismiss, Qt::Edge edge)
{
    constexpr int Padding = 2;
    const int textHeight =
        std::max(2 * LineHeight, stage.heightOf(text, area.width() - 2 * Margin));
    QRect rest = area;
    const int height = std::min(area.height(), textHeight + 2 * Padding);
    const QRect box = edge == Qt::TopEdge ? takeTop(rest, height) : takeBottom(rest, height);
    stage.beginOverlay();
    stage.panel(box, Ink::Paper);
    stage.frame(box, Ink::Outline);
    stage.paragraph(box.adjusted(Margin, Padding, -Margin, -Padding), text,
                    {Ink::Pip, Qt::AlignHCenter});
    stage.targets().add({"note", text, box, dismiss, {}, Target::Reach::KeyOrPointer});
}

void prompt(Stage& stage, const QRect& area, const Prompt& prompt)
{
    const int padding = prompt.text.isEmpty() ? 4 : PromptPadding;
    constexpr int TitleHeight = 16;
    const QPixmap sprite =
        prompt.sprite.isEmpty() ? QPixmap() : stage.theme().sprite(prompt.sprite);
    const int width = std::min(
        area.width() - 2 * padding,
        std::max({std::clamp(stage.widthOf(prompt.text) / 4, 190, 360), prompt.insetSize.width(),
                  buttonsWidth(stage, prompt.choices), stage.widthOf(prompt.title, Face::Title)}));
    constexpr int MostLines = 13;
    const int textHeight = std::min(MostLines * LineHeight, stage.heightOf(prompt.text, width));
    const int buttonHeight = prompt.choices.isEmpty() ? 0 : ButtonHeight;
    const int spriteHeight = sprite.isNull() ? 0 : sprite.height() + 3;
    QRect rest = centredIn(area, {width, spriteHeight + TitleHeight + prompt.insetSize.height() +
                                             textHeight + padding + buttonHeight});

    stage.beginOverlay();
    stage.targets().disable();
    stage.speakOnce(asSentences({prompt.title, prompt.text}));
    stage.panel(grown(rest, padding).translated(3, 3), Ink::Shadow, 3);
    stage.panel(grown(rest, padding), Ink::Bar, 3);
    stage.frame(grown(rest, padding - 1), Ink::Accent);
    if (!sprite.isNull())
        stage.pictureIn(takeTop(rest, spriteHeight), sprite);
    stage.label(takeTop(rest, TitleHeight), prompt.title,
                {Ink::Accent, Qt::AlignHCenter, Face::Title});
    if (prompt.inset)
        prompt.inset(stage, takeTop(rest, prompt.insetSize.height()));
    buttons(stage, takeBottom(rest, buttonHeight), prompt.choices);
    stage.paragraph(rest, prompt.text, {Ink::Text, Qt::AlignHCenter});
    stage.targets().preferFocus(prompt.choices.value(prompt.defaultChoice).id);
}

void slider(Stage& stage, const QRect& area, const Slider& slider,
            const std::function<void(int)>& onSlide)
{
    const QRect track = centredIn(area, {area.width() - 2 * Margin, 4});
    const int maximum = slider.maximum;
    const auto offsetOf = [&](int value) {
        return int(qint64(track.width()) * value / std::max(1, maximum));
    };
    const int filled = offsetOf(slider.value);
    for (const int notch : slider.notches)
        stage.fill({track.left() + offsetOf(notch), track.top() - 3, 1, 10}, Ink::Text);
    stage.fill(track, Ink::Dim);
    stage.fill({track.topLeft(), QSize(filled, track.height())}, Ink::Accent);
    stage.panel(centredOn({track.left() + filled, middleOf(track).y()}, {5, 12}), Ink::Accent, 1);
    const auto slide = [=](QPoint point) {
        onSlide(std::clamp(qRound(double(point.x() - track.left()) * maximum / track.width()), 0,
                           maximum));
    };
    stage.targets().add({.id = "slider",
                         .name = slider.name,
                         .area = area,
                         .activate = {},
                         .reach = Target::Reach::KeyOrPointer,
                         .slide = slide});
}

} // namespace parlour::chrome
