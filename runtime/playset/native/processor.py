"""This machine's processor, and machine code loaded for it to run."""

import ctypes
from collections.abc import Callable
from contextlib import suppress

import llvmlite
import llvmlite.binding as llvm

_ENTRY = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_void_p)

llvm.initialize_native_target()
llvm.initialize_native_asmprinter()


def features() -> str:
    # On some systems LLVM cannot tell, and then assumes the least.
    with suppress(RuntimeError):
        return str(llvm.get_host_cpu_features().flatten())
    return ""


def description() -> tuple[str, ...]:
    """Code made where this differs may not run here."""
    return llvmlite.__version__, llvm.get_process_triple(), llvm.get_host_cpu_name(), features()


def target_machine(effort: int = 2) -> llvm.TargetMachine:
    target = llvm.Target.from_triple(llvm.get_process_triple())
    return target.create_target_machine(llvm.get_host_cpu_name(), features(), opt=effort, jit=True)


class LoadedCode:
    """Its entries are valid while it lives. They run without the interpreter's lock."""

    def __init__(self, machine_code: bytes) -> None:
        self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
        self._engine.add_object_file(llvm.ObjectFileRef.from_data(machine_code))
        self._engine.finalize_object()
        self._entries: dict[str, Callable[[int], int]] = {}

    def entry(self, name: str) -> Callable[[int], int]:
        if name not in self._entries:
            self._entries[name] = _ENTRY(self._engine.get_function_address(name))
        return self._entries[name]
