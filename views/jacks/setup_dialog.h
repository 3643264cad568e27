// SPDX-License-Identifier: MIT
#pragma once

#include "views/table/game_ui.h"

class QComboBox;
class QLineEdit;

namespace parlour::jacks {

class JacksSetupDialog : public SetupDialog
{
    Q_OBJECT

public:
    JacksSetupDialog(const Record& last, QWidget* parent);

    Record setup() const override;
    Mode mode() const override { return Mode::Play; }

private:
    /// In the order of the list.
    enum class Preset { Ladder, Playground, PlaygroundForTwo };

    Preset preset() const;

    Record m_last;
    QComboBox* m_presets;
    QComboBox* m_paces;
    QComboBox* m_levels;
    QLineEdit* m_firstName;
    QLineEdit* m_secondName;
};

} // namespace parlour::jacks
