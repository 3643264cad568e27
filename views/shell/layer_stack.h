// SPDX-License-Identifier: MIT
#pragma once

#include "views/shell/layer.h"

#include <QHash>

namespace parlour {

/// A screen's layers, and which of them the input reaches.
class LayerStack : public QObject
{
    Q_OBJECT

public:
    explicit LayerStack(Targets& targets) : m_targets(targets) {}

    /// Takes `layer` over, and puts it above the others of its kind.
    template <class Typed>
    Typed& open(Typed* layer)
    {
        insert(layer);
        return *layer;
    }
    /// After a modal layer the focus goes back to where it was. Null is ignored.
    void close(Layer* layer);
    void closeAll(Layer::Kind kind);
    void closePanels() { closeAll(Layer::Kind::Panel); }
    /// Deletes them all at once.
    void clear();

    /// The top one of that class, or null.
    template <class Typed>
    Typed* find() const
    {
        for (Layer* layer : m_layers) {
            if (auto* typed = dynamic_cast<Typed*>(layer))
                return typed;
        }
        return nullptr;
    }

    // Each of these lists has the top layer first.
    QList<Layer*> all() const { return m_layers; }
    QList<Layer*> shown() const;
    /// Those that are shown, down to the first that is opaque.
    QList<Layer*> drawn() const;
    /// Those that keys and clicks reach: down to the first that is modal.
    QList<Layer*> listening() const;

    bool shows(Layer::Kind kind) const;
    /// Whether even the screen's own commands are out of reach.
    bool blocksScreen() const { return shows(Layer::Kind::Page) || shows(Layer::Kind::Question); }
    bool stopsTime() const;
    void interrupt() const;

signals:
    void changed();

private:
    void insert(Layer* layer);
    QList<Layer*> shownDownTo(bool (Layer::*isLast)() const) const;

    Targets& m_targets;
    QList<Layer*> m_layers;
    QHash<const Layer*, QString> m_focusBefore;
};

} // namespace parlour
