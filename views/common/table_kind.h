// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game_kind.h"
#include "views/common/game_screen.h"

#include <QDialog>

namespace parlour {

/// Asks who plays a new game, and how.
class SetupDialog : public QDialog
{
public:
    using QDialog::QDialog;

    virtual Record setup() const = 0;
    virtual Mode mode() const = 0;
};

/// One game's entry in the catalog, as the window sees it.
class TableKind
{
public:
    /// A switch in the View menu.
    struct Option {
        Setting<bool> setting;
        QString label;
    };
    struct KeyHelp {
        QString keys;
        QString meaning;
    };
    /// The page of rules and keys, as plain text.
    struct Help {
        QStringList rules;
        QList<KeyHelp> keys;
        QString mouse;
    };

    virtual ~TableKind() = default;

    virtual const GameKind& game() const = 0;
    virtual QString title() const = 0;
    /// A few words for the home screen.
    virtual QString blurb() const = 0;
    /// The program that this game comes from.
    virtual QString credit() const = 0;
    virtual Help help() const = 0;
    virtual QString rulesTitle(const QString& rules) const = 0;
    /// A Summary's score, in a word or two.
    virtual QString scoreText(int score) const = 0;
    virtual QList<Option> options() const { return {}; }

    /// The picture on the home screen.
    virtual void composePoster(Stage& stage, const QRect& area) const = 0;
    /// The sitting's game must be of this kind.
    virtual GameScreen* createScreen(const Sitting& sitting) const = 0;

    virtual bool hasSetupDialog() const { return false; }
    virtual SetupDialog* createSetupDialog(const Record& /*last*/, QWidget* /*parent*/) const
    {
        return nullptr;
    }
};

} // namespace parlour
