// SPDX-License-Identifier: MIT
#pragma once

#include "views/page/form.h"

namespace parlour {

/// Where each part of a form lies. The cards take whatever height the rest leaves.
class FormLayout
{
public:
    struct GroupPlace {
        QRect heading;
        QList<QRect> items;
        /// Where cards have no room for their texts, this line shows one of them. Else it is empty.
        QRect note = {};
    };

    FormLayout(const Form& form, const QRect& area, const PixelFont& font);

    /// The width of the picture on a card that has its text beside it.
    static int pictureWidthOn(QSize card);
    /// Whether there is room for large headings.
    bool isRoomy() const { return m_density != Density::Tight; }

    QList<GroupPlace> groups;
    QRect tabs; ///< the band behind them, if there are any
    QRect warning;
    QRect footer;
    QList<QRect> buttons;
    QRect primary;

private:
    using Groups = std::span<const Form::Group>;
    /// The first of these that leaves the cards high enough is taken.
    enum class Density : std::uint8_t {
        TwoRows, ///< many cards take a second row, to keep their texts
        OneRow,
        Notes, ///< one line under the cards shows the text of one of them
        Tight,
    };

    /// The groups that are laid out together: one, or all the chips that follow each other.
    static Groups firstBlockOf(Groups rest);
    int chipWidth(const Form::Item& item) const;
    int headingWidth(Groups chips) const;
    int widthOf(Groups chips) const;
    bool fitsInTwoColumns(Groups chips) const;
    int columnsOf(const Form::Group& cards) const;
    int cardRowsOf(Groups block) const;
    bool needsNote(const Form::Group& cards) const;
    /// Without the cards themselves.
    int fixedHeightOf(Groups block) const;
    /// What is left of `height` for the rows of cards.
    int roomForCards(const QList<Groups>& blocks, int height) const;
    bool fitsOnCards(Groups block, int cardHeight) const;
    int headingHeight() const { return isRoomy() ? 18 : 13; }
    int lineHeight() const { return isRoomy() ? 20 : 15; }
    int gap() const { return isRoomy() ? 6 : 2; }
    int footerHeight() const { return isRoomy() ? 44 : 34; }

    void placeCards(const Form::Group& cards, QRect area);
    void placeChips(Groups chips, QRect area);
    void placeChipColumn(Groups chips, QRect area);
    void placeSwitches(const Form::Group& switches, QRect area);
    void placeSentences(const Form::Group& sentences, QRect area);
    void placeFooter(const Form& form);

    const PixelFont& m_font;
    int m_width;
    Density m_density = Density::Tight;
};

} // namespace parlour
