"""The compact histograms that the hook saves beside reductions."""

from unittest import mock

import numpy as np
import torch

from stepwatch_hook._torch import sampling, tensors
from torch_case import TorchCase, histograms_in, linear, share_up_to


class HistogramsTest(TorchCase):
    def setUp(self):
        super().setUp()
        torch.manual_seed(0)
        self.configure("weights", "gradients", reductions="l2_norm", compact_histograms=True)

    def histogram_of(self, weight):
        model = torch.nn.Embedding(*weight.shape, _weight=weight)
        with self.attached(model), torch.no_grad():
            model(torch.tensor([0]))
        return histograms_in(self.folder).get(("Embedding_weight", 0))

    def test_a_large_tensor_keeps_its_shape_and_its_exact_figures(self):
        # The columns differ, a fifth is zero, the tails are heavy and one outlier is far off.
        weight = (torch.randn(600, 512) ** 3 + torch.arange(512) % 4) * (torch.rand(600, 512) > 0.2)
        weight[0, 1] = 1000
        with mock.patch.object(tensors, "_PIECE_BYTES", 100_000):
            histogram = self.histogram_of(weight)
        values = weight.double()
        np.testing.assert_allclose(
            [
                histogram.num,
                sum(histogram.bucket),
                histogram.min,
                histogram.max,
                histogram.sum,
                histogram.sum_squares,
            ],
            [600 * 512, 600 * 512, values.min(), 1000, values.sum(), values.pow(2).sum()],
            rtol=1e-5,
        )
        for limit in (-5, -1, -1e-9, 0, 0.5, 1.5, 2.5, 4, 10):
            self.assertAlmostEqual(
                share_up_to(histogram, limit), (values <= limit).double().mean(), delta=0.025
            )
        self.assertLess(histogram.ByteSize(), 1500)
        self.assertEqual(list(self.trial().tensor("Embedding_weight").reduction_values(0)), [("l2", False)])

    def test_what_is_not_finite_is_left_out(self):
        histogram = self.histogram_of(torch.tensor([[1, torch.nan, 3], [-torch.inf, 3, torch.inf]]))
        self.assertEqual((histogram.num, histogram.min, histogram.max, histogram.sum), (3, 1, 3, 7))
        self.assertAlmostEqual(share_up_to(histogram, 2), 1 / 3)

    def test_a_tensor_of_nothing_but_nan_has_none(self):
        self.assertIsNone(self.histogram_of(torch.full((2, 2), torch.nan)))

    def test_the_loss_scale_is_taken_out_and_an_overflow_is_left_out(self):
        model, scaler = linear(), torch.amp.GradScaler("cpu")
        with self.attached(model):
            for inputs in ([3.0, 4.0], [3.0, 1e38]):
                model.zero_grad()
                scaler.scale(model(torch.tensor(inputs)).sum()).backward()
        found = {
            step: each for (name, step), each in histograms_in(self.folder).items() if "gradient" in name
        }
        self.assertEqual({step: (each.min, each.max) for step, each in found.items()}, {0: (3, 4)})

    def test_the_gaps_of_a_sparse_gradient_are_zeros(self):
        model = torch.nn.Embedding(10, 2, sparse=True)
        with self.attached(model):
            (model(torch.tensor([1])) * torch.tensor([-1, 2])).sum().backward()
        histogram = histograms_in(self.folder)["gradient/Embedding_weight", 0]
        self.assertEqual([share_up_to(histogram, limit) for limit in (-0.5, 0, 2)], [0.05, 0.95, 1])

    def test_no_operation_needs_the_values_on_the_host(self):
        """A meta tensor has none, so an operation that would make a GPU wait raises here."""
        tensor = torch.empty(300, 300, device="meta")
        sample = sampling.Sample(tensor)
        sample.add(tensor)
        self.assertEqual((sample.table().device, sample.table().shape), (tensor.device, (3, 64)))
