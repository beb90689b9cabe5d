<document>
  <sentences docid="written_ft08">
    <amr id="written_ft08.1" order="1" />
    <amr id="written_ft08.2" order="2" />
    <amr id="written_ft08.3" order="3" />
    <amr id="written_ft08.4" order="4" />
    <amr id="written_ft08.5" order="5" />
    <amr id="written_ft08.6" order="6" />
    <amr id="written_ft08.7" order="7" />
    <amr id="written_ft08.8" order="8" />
    <amr id="written_ft08.9" order="9" />
    <amr id="written_ft08.10" order="10" />
    <amr id="written_ft08.11" order="11" />
    <amr id="written_ft08.12" order="12" />
    <amr id="written_ft08.13" order="13" />
    <amr id="written_ft08.14" order="14" />
    <amr id="written_ft08.15" order="15" />
    <amr id="written_ft08.16" order="16" />
    <amr id="written_ft08.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft08.1" variable="p" concept="person" />
        <implicitrole id="written_ft08.1" parentvariable="e" parentconcept="evaluate-01" argument="ARG1" />
        <mention id="written_ft08.4" variable="t" concept="they" />
        <mention id="written_ft08.14" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft08.1" variable="s" concept="strike-02" />
        <mention id="written_ft08.16" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft08.1" variable="c" concept="city" />
        <implicitrole id="written_ft08.2" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ft08.1" variable="s3" concept="system" />
        <mention id="written_ft08.8" variable="f" concept="formula" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ft08.2" variable="d" concept="depend-01" />
        <implicitrole id="written_ft08.2" parentvariable="f" parentconcept="fair-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft08.2" variable="u" concept="union" />
        <mention id="written_ft08.11" variable="u" concept="union" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft08.2" variable="t2" concept="thing" />
        <mention id="written_ft08.9" variable="n" concept="number" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft08.2" variable="t3" concept="test-01" />
        <mention id="written_ft08.15" variable="t" concept="test-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ft08.3" variable="i" concept="i" />
        <mention id="written_ft08.5" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ft08.5" variable="m" concept="man" />
        <mention id="written_ft08.10" variable="p" concept="person" />
        <mention id="written_ft08.11" variable="h" concept="he" />
        <mention id="written_ft08.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ft08.6" variable="i" concept="i" />
        <mention id="written_ft08.7" variable="i2" concept="i" />
        <mention id="written_ft08.8" variable="i" concept="i" />
        <mention id="written_ft08.9" variable="i" concept="i" />
        <mention id="written_ft08.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ft08.13" variable="s" concept="school" />
        <mention id="written_ft08.14" variable="t" concept="they" />
        <implicitrole id="written_ft08.14" parentvariable="a2" parentconcept="apply-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
