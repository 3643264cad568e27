// SPDX-License-Identifier: MIT
#pragma once

#include "views/page/page.h"
#include "views/table/game_ui.h"

namespace parlour {

/// A game's rules, a picture and a few sentences at a time, and after them its keys.
class RulesPage : public Page
{
    Q_OBJECT

public:
    /// `header` sets up the game whose rules these are, and `commands` are those of its table.
    RulesPage(Screen& screen, const GameUi& ui, Record header, const Commands& commands);

    QStringList description() const override;
    /// The keys were listed in the language of before.
    void retranslate() override { close(); }

private:
    struct Key {
        QString name;
        QString use;
    };
    /// It has a picture, or keys, or only its text.
    struct Sheet {
        GameUi::RulePage words;
        QList<Key> keys = {};
    };

    Title title() const override { return {m_ui.title(), {tr("Rules")}}; }
    void composePage(Stage& stage, const QRect& area) override;
    Commands pageCommands() override;

    QList<Sheet> sheetsFor(const PixelFont& font, QSize room) const;
    int keyColumnWidth(const PixelFont& font) const;
    void composeKeys(Stage& stage, QRect area, const QList<Key>& keys) const;
    void composeTurner(Stage& stage, QRect area);
    bool isOnLastSheet() const { return m_index + 1 >= m_sheets.size(); }

    const GameUi& m_ui;
    Record m_header;
    QList<Key> m_keys;
    QList<Sheet> m_sheets; ///< as many as the window's size makes
    int m_index = 0;
};

} // namespace parlour
