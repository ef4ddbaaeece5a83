"""What the hook asks of a GPU, seen on the CPU: how much memory, and nothing during a graph's capture."""

import os
import weakref
from unittest import mock

import numpy as np
import torch
from torch.utils._python_dispatch import TorchDispatchMode

from stepwatch_hook._torch import meter, probes, tensors
from torch_case import TorchCase, linear

ALL = "min,max,mean,std,variance,sum,l1_norm,l2_norm,abs_mean,abs_max,abs_min,abs_variance"


def peak_of(work):
    """The most bytes that PyTorch's allocator held at once, beyond what it held before."""
    with torch.autograd.profiler.profile(profile_memory=True) as profile:
        work()
    events = [each for each in profile.kineto_results.events() if each.name() == "[memory]"]
    return np.cumsum([each.nbytes() for each in sorted(events, key=lambda each: each.start_ns())]).max()


class Operations(TorchDispatchMode):
    def __init__(self):
        super().__init__()
        self.names = []

    def __torch_dispatch__(self, operation, types, arguments=(), keywords=None):
        self.names.append(str(operation))
        return operation(*arguments, **(keywords or {}))


class DevicesTest(TorchCase):
    def test_extra_memory_stays_under_64_mb(self):
        """A float32 copy of this gradient takes 160 MB, and flattening the transposed weight takes 80."""
        model = torch.nn.Embedding(10_000, 4_000, _weight=torch.ones(4_000, 10_000, dtype=torch.bfloat16).T)
        scaler = torch.amp.GradScaler("cpu", init_scale=4)

        def step():
            output = model(torch.tensor([1, 2]))
            for loss in scaler.scale([output.sum(), output.sum()]):
                loss.backward(retain_graph=True)
            model.zero_grad()

        without = peak_of(step)
        self.configure("weights", "gradients", reductions=ALL, save_raw_tensor=True, catch_first_nan="true")
        with self.attached(model):
            extra = peak_of(step) - without
        self.assertLess(extra, 64e6)
        gradient = self.trial().tensor("gradient/Embedding_weight")
        self.assertEqual(gradient.reduction_value(0, "sum"), 2 * 2 * 4_000)

    def test_results_do_not_pile_up_on_the_device(self):
        results, reduced = [], meter._reduced

        def watched(*arguments):
            for reduction, result in reduced(*arguments):
                results.append(weakref.ref(result))
                yield reduction, result

        model = torch.nn.Sequential(*(torch.nn.Linear(1, 1) for _ in range(300)))
        self.configure("weights", "biases", reductions=ALL)
        with self.attached(model), mock.patch.object(meter, "_reduced", watched):
            model(torch.ones(1))
            self.assertGreater(len(results), 7000)
            self.assertLess(sum(each() is not None for each in results), 4200)

    def test_pieces_add_up_to_the_whole(self):
        torch.manual_seed(0)
        model = torch.nn.Embedding(7, 11, sparse=True, _weight=(torch.randn(11, 7) + 100).T)
        self.configure("weights", "gradients", reductions=ALL, save_raw_tensor=True)
        with self.attached(model), mock.patch.object(tensors, "_PIECE_BYTES", 40):
            model(torch.tensor([1, 1, 5])).sin().sum().backward()
        for name, whole in (("", model.weight.detach()), ("gradient/", model.weight.grad.to_dense())):
            saved = self.trial().tensor(f"{name}Embedding_weight")
            np.testing.assert_array_equal(saved.value(0), whole)
            for (operation, absolute), value in saved.reduction_values(0).items():
                values = (whole.abs() if absolute else whole).double()
                norms = {"l1": values.norm(1), "l2": values.norm(), "variance": values.var()}
                expected = norms[operation] if operation in norms else getattr(values, operation)()
                np.testing.assert_allclose(value, expected, rtol=1e-4, err_msg=operation)

    def test_a_capture_holds_nothing_of_the_hook(self):
        def captured(model, optimizer):
            scaler = torch.amp.GradScaler("cpu")
            scaler.scale(torch.ones(1))
            with (
                mock.patch("torch.cuda.is_initialized", return_value=True),
                mock.patch("torch.cuda.is_current_stream_capturing", return_value=True),
                mock.patch.object(probes, "_disable_current_modes", mock.MagicMock()),
                mock.patch.object(torch.Tensor, "tolist", side_effect=AssertionError("read back")),
                Operations() as operations,
            ):
                scaler.scale(model(torch.ones(2)).sum()).backward()
                optimizer.step()
            return operations.names

        def run():
            model = linear()
            optimizer = torch.optim.SGD(model.parameters(), lr=0)
            with self.attached(model):
                for _ in range(3):
                    model(torch.ones(2)).sum().backward()
                return captured(model, optimizer)

        with mock.patch.dict(os.environ):
            del os.environ["STEPWATCH_RUN_DIR"]
            without = run()
        self.configure("weights", "gradients", reductions="l2_norm", catch_first_nan="true")
        self.assertEqual(run(), without)
        self.assert_one_note("CUDA graph")
        self.assertEqual(self.trial().tensor("gradient/Linear_weight").steps(), [0, 1, 2])
