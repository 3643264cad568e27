// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/choices.h"
#include "views/dominoes/setup/presets.h"
#include "views/table/game_ui.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
class QStackedWidget;

namespace parlour::dominoes {

/// A list of tables and who sits at them. Rules, seats and target show only for a custom table.
class DominoesSetupDialog : public SetupDialog
{
    Q_OBJECT

public:
    DominoesSetupDialog(const Choices& last, RuleSet lastRules, QWidget* parent);

    Record record() const override;
    void remember(Preferences& preferences) const override;
    Mode mode() const override;

private:
    struct SeatRow {
        QWidget* row = nullptr;
        QComboBox* player = nullptr;
        QStackedWidget* detail = nullptr; ///< a human's name, or a note on a computer
        QLineEdit* name = nullptr;
        QLabel* note = nullptr;
    };

    static QString noteOn(RuleSet rules);
    static QString noteOn(Player player);

    void addRuleRows();
    void addSeatRow(Seat seat);
    RuleSet rules() const;
    Setup seating() const;
    void display(RuleSet chosenRules, const Setup& chosen);
    int usualTarget() const;
    void followRules();
    void followSeats();
    void updateRows();
    void updateSeatRows();

    QFormLayout* m_form;
    QComboBox* m_presets;
    QComboBox* m_rules;
    QComboBox* m_seats;
    QSpinBox* m_target;
    QLabel* m_rulesNote;
    PerSeat<SeatRow> m_rows;
    QCheckBox* m_demonstration;
    int m_usualTarget = 0; ///< before the rules or the seats last changed
};

} // namespace parlour::dominoes
