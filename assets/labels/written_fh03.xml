<document>
  <sentences docid="written_fh03">
    <amr id="written_fh03.1" order="1" />
    <amr id="written_fh03.2" order="2" />
    <amr id="written_fh03.3" order="3" />
    <amr id="written_fh03.4" order="4" />
    <amr id="written_fh03.5" order="5" />
    <amr id="written_fh03.6" order="6" />
    <amr id="written_fh03.7" order="7" />
    <amr id="written_fh03.8" order="8" />
    <amr id="written_fh03.9" order="9" />
    <amr id="written_fh03.10" order="10" />
    <amr id="written_fh03.11" order="11" />
    <amr id="written_fh03.12" order="12" />
    <amr id="written_fh03.13" order="13" />
    <amr id="written_fh03.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh03.1" variable="t" concept="that" />
        <mention id="written_fh03.5" variable="t" concept="that" />
        <mention id="written_fh03.13" variable="i" concept="it" />
        <implicitrole id="written_fh03.13" parentvariable="e" parentconcept="embarrass-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh03.2" variable="p" concept="person" />
        <mention id="written_fh03.4" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh03.2" variable="t" concept="they" />
        <mention id="written_fh03.13" variable="p2" concept="person" />
        <mention id="written_fh03.14" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh03.3" variable="r2" concept="ref" />
        <mention id="written_fh03.6" variable="r" concept="ref" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh03.4" variable="y" concept="you" />
        <mention id="written_fh03.5" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh03.6" variable="w" concept="we" />
        <mention id="written_fh03.6" variable="w2" concept="we" />
        <implicitrole id="written_fh03.6" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
        <mention id="written_fh03.9" variable="s2" concept="side" />
        <mention id="written_fh03.9" variable="t3" concept="this" />
        <implicitrole id="written_fh03.12" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh03.6" variable="p" concept="person" />
        <mention id="written_fh03.10" variable="h" concept="he" />
        <mention id="written_fh03.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fh03.6" variable="s" concept="striker" />
        <mention id="written_fh03.7" variable="h" concept="he" />
        <mention id="written_fh03.8" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
