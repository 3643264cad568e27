// SPDX-License-Identifier: MIT
#pragma once

#include "views/stage/stage.h"

namespace parlour {

/// What a page offers, as plain values. It is described anew whenever anything changes.
struct Form {
    struct Item {
        /// The id of its target, the same in every language.
        QString id;
        QString title;
        std::function<void()> action;
        bool isChosen = false;
        QString text = {};
        Drawing picture = {};
        /// A small picture that goes with the title, such as a row of stars.
        QPixmap badge = {};
        /// For a card that has no room for the title.
        QString shortTitle = {};
        /// Whether it asks something more, and so is not chosen by merely arrowing onto it.
        bool asksMore = false;
        /// For a sentence, whose `action` turns it forwards.
        std::function<void()> turnBack = {};
    };
    struct Group {
        enum class Style : std::uint8_t {
            Tabs,      ///< one is chosen; only the first group may be these
            Cards,     ///< one is chosen; each has a picture and perhaps a text
            Chips,     ///< one is chosen; they share a line with the heading
            Switches,  ///< each is on or off, and has a line to itself
            Sentences, ///< each has a line, and turns through its wordings; chosen ones stand out
        };

        Style style;
        QString heading;
        QList<Item> items;
    };

    QList<Group> groups;
    /// Along the foot of the page.
    QList<Item> buttons = {};
    /// The one yellow button, which Enter presses.
    std::optional<Item> primary = {};
    /// What is wrong with the present choices, if anything.
    QString warning = {};
};

/// One of the theme's sprites, as an item's picture.
inline Drawing spritePicture(const QString& name, Ink tint = Ink::Accent)
{
    return [name, tint](Stage& stage, const QRect& area) {
        stage.pictureIn(area, stage.theme().sprite(name, tint));
    };
}

} // namespace parlour
