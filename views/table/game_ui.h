// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game_kind.h"
#include "views/table/table_layer.h"

namespace parlour {

class Chooser;

/// One game's entry in the catalog, as the window sees it.
class GameUi
{
    Q_DECLARE_TR_FUNCTIONS(GameUi)

public:
    /// A switch in the Table menu and in the preferences.
    struct Option {
        Setting<bool> setting;
        QString menuText;
        QString sentence;
    };
    /// A choice among pictures, such as the felts, which the preferences offer.
    struct Look {
        struct Swatch {
            QString id;
            QString name;
            Drawing picture;
        };

        Setting<QString> setting;
        QString label;
        QList<Swatch> swatches;
    };
    /// One short page of the rules: two or three sentences under a picture of the real pieces.
    struct RulePage {
        QString title;
        QString text;
        /// It paints its own ground, in an area of at least 360×110.
        Drawing picture;
    };

    /// How the game of the day is offered, if the kind has one.
    struct DailyLook {
        QString sprite = "flag"; ///< of 15×15 at most
        QString goal = {};       ///< one short sentence
    };

    virtual ~GameUi() = default;

    virtual const GameKind& kind() const = 0;
    virtual QString title() const = 0;
    /// A few words for the home screen.
    virtual QString blurb() const = 0;
    /// The program that this game comes from.
    virtual QString credit() const = 0;
    /// How to play by mouse. The list of keys above it comes from the table's commands.
    virtual QString mouseHelp() const = 0;
    /// The rules of the game that `header` sets up, and of no other.
    virtual QList<RulePage> rulePages(const Record& header) const = 0;
    /// For one of GameInfo::categories.
    virtual QString categoryTitle(const QString& category) const = 0;
    /// A Summary's score, in a word or two.
    virtual QString scoreText(const QString& category, int score) const = 0;
    /// The same in words that need no heading, such as "25 points".
    virtual QString scorePhrase(const QString& category, int score) const;
    virtual DailyLook dailyLook() const { return {}; }
    virtual QList<Option> options() const { return {}; }
    /// The game's own, and then those that games share.
    QList<Option> allOptions() const;
    virtual QList<Look> looks() const { return {}; }
    /// How an unfinished game stands, in a few words for the home screen.
    virtual QString standing(const Game& /*game*/) const { return {}; }
    /// A name that the history keeps for a seat, as it is shown.
    virtual QString standingName(const QString& stored) const { return stored; }
    virtual Material material() const { return Material::Card; }
    /// The picture on the home screen.
    virtual void composePoster(Stage& stage, const QRect& area) const = 0;
    /// The caller takes it over. The screen's session has a game of this kind.
    virtual TableLayer* createTable(GameScreen& screen) const = 0;
    /// Whether the table shows GameScreen::bestScores().
    virtual bool showsBestScores() const { return false; }

    /// The caller takes it over. `lastRules` is empty if no game of this kind has been played.
    virtual Chooser* createChooser(Screen& screen, const QString& lastRules) const = 0;
    /// Whether the chooser comes before the first game.
    virtual bool asksFirst(const Preferences& /*preferences*/) const { return false; }
};

} // namespace parlour
