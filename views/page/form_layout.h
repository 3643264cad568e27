// SPDX-License-Identifier: MIT
#pragma once

#include "views/page/form.h"

namespace parlour {

/// Where each part of a form lies. The cards take whatever height the rest leaves.
class FormLayout
{
public:
    /// The width of the picture on a card that is so low that its text needs the rest.
    static constexpr int LowCardPicture = 36;

    struct GroupPlace {
        QRect heading;
        QList<QRect> items;
        /// Where cards have no room for their texts, this line shows one of them. Else it is empty.
        QRect note = {};
    };

    FormLayout(const Form& form, const QRect& area, const PixelFont& font);

    /// Whether there is room for large headings, and for two lines on a button.
    bool isRoomy;
    QList<GroupPlace> groups;
    QRect warning;
    QRect footer;
    QList<QRect> buttons;
    QRect primary;

private:
    using Groups = std::span<const Form::Group>;

    /// The groups that are laid out together: one, or all the chips that follow each other.
    static Groups firstBlockOf(Groups rest);
    int chipWidth(const Form::Item& item) const;
    int headingWidth(Groups chips) const;
    int widthOf(Groups chips) const;
    bool fitsInTwoColumns(Groups chips) const;
    /// Many cards take a second row, where that leaves them room for their texts.
    int columnsOf(const Form::Group& cards) const;
    int cardRowsOf(Groups block) const;
    bool needsNote(const Form::Group& cards) const;
    /// Without the cards themselves.
    int fixedHeightOf(Groups block) const;

    void placeCards(const Form::Group& cards, QRect area);
    void placeChips(Groups chips, QRect area);
    void placeChipColumn(Groups chips, QRect area);
    void placeSwitches(const Form::Group& switches, QRect area);
    void placeSentences(const Form::Group& sentences, QRect area);
    void placeFooter(const Form& form);

    const PixelFont& m_font;
    int m_width;
    int m_headingHeight;
    int m_lineHeight;
    bool m_hasRoomForTwoRows;
};

} // namespace parlour
