"""Crystal & Bone. docs/architecture.md explains the layers."""
