#include "widgets/tensors/tensor_page.h"

namespace stepwatch {

QString TensorPage::whyNoValues(const TensorScene& scene) {
    if (scene.tensor->isHistogram) {
        return tr("A logged histogram keeps no single values.");
    }
    return scene.tensor->figures.at(scene.step.steps()) != nullptr
               ? tr("Only reductions were saved at this step; see Over time. To keep the values, remove the "
                    "reductions in the hook config, or keep the whole tensor too.")
               : tr("Only the shape was saved at this step.");
}

} // namespace stepwatch
