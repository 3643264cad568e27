// SPDX-License-Identifier: MIT
#pragma once

#include "app/progress/scroll_bar.h"
#include "app/progress/section_layer.h"

namespace parlour::progress {

/// The past games, with their filters. Only those in and near the view are read from the history.
class GamesLayer : public SectionLayer
{
    Q_OBJECT

public:
    GamesLayer(ProgressScreen& screen, const ListPlace& place);

    ListPlace place() const { return {m_filter, m_search, m_scroll.first(), m_openedRow}; }
    /// Asks the history again, and shows what it has until the answer comes.
    void reload();
    /// Forgets the list, as for another scope. Another game also has other filters.
    void startOver(bool isOtherGame);
    /// As soon as there is one.
    void focusFirstRow() { m_rowToFocus = 0; }

    Commands commands() override;
    bool keyPressed(const KeyStroke& stroke) override;
    bool pointerPressed(QPoint point, Qt::MouseButton button) override;
    void scrollBy(int rows) override { m_scroll.scrollBy(rows); }

private:
    struct Listing {
        int total = 0;
        int first = 0; ///< the place of the first of `games` among them all
        QList<PastGame> games = {};
        bool hasCourses = false;
    };

    void composeSection(Stage& stage, QRect area) override;
    void composeFilters(Stage& stage, QRect row);
    void composeRow(Stage& stage, QRect area, int row, const PastGame& game);

    /// Null if that row of the view has no game, or none yet.
    PastGame* gameInRow(int row);
    std::optional<int> focusedRow() const;
    void followScroll();
    void fetch();
    void applyFilter(bool widens);
    void askForSearch();
    void toggleStar(int row);

    Filter m_filter;
    QString m_search;
    ScrollBar m_scroll{[this] { followScroll(); }};
    std::optional<Listing> m_listing;
    int m_openedRow = 0;
    std::optional<int> m_rowToFocus;
    int m_question = 0; ///< tells the answer to the latest question from earlier ones
    bool m_isFetching = false;
};

} // namespace parlour::progress
