<document>
  <sentences docid="written_fv16">
    <amr id="written_fv16.1" order="1" />
    <amr id="written_fv16.2" order="2" />
    <amr id="written_fv16.3" order="3" />
    <amr id="written_fv16.4" order="4" />
    <amr id="written_fv16.5" order="5" />
    <amr id="written_fv16.6" order="6" />
    <amr id="written_fv16.7" order="7" />
    <amr id="written_fv16.8" order="8" />
    <amr id="written_fv16.9" order="9" />
    <amr id="written_fv16.10" order="10" />
    <amr id="written_fv16.11" order="11" />
    <amr id="written_fv16.12" order="12" />
    <amr id="written_fv16.13" order="13" />
    <amr id="written_fv16.14" order="14" />
    <amr id="written_fv16.15" order="15" />
    <amr id="written_fv16.16" order="16" />
    <amr id="written_fv16.17" order="17" />
    <amr id="written_fv16.18" order="18" />
    <amr id="written_fv16.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fv16.1" variable="i" concept="i" />
        <mention id="written_fv16.2" variable="i" concept="i" />
        <mention id="written_fv16.3" variable="i" concept="i" />
        <mention id="written_fv16.4" variable="i" concept="i" />
        <mention id="written_fv16.5" variable="i" concept="i" />
        <implicitrole id="written_fv16.6" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <implicitrole id="written_fv16.6" parentvariable="t" parentconcept="turn-down-05" argument="ARG0" />
        <implicitrole id="written_fv16.6" parentvariable="k" parentconcept="know-01" argument="ARG0" />
        <mention id="written_fv16.7" variable="y" concept="you" />
        <mention id="written_fv16.9" variable="y" concept="you" />
        <mention id="written_fv16.15" variable="i" concept="i" />
        <mention id="written_fv16.16" variable="i" concept="i" />
        <mention id="written_fv16.17" variable="i" concept="i" />
        <mention id="written_fv16.19" variable="y" concept="you" />
        <mention id="written_fv16.19" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fv16.1" variable="f" concept="festival" />
        <mention id="written_fv16.14" variable="f" concept="festival" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fv16.3" variable="p2" concept="product" />
        <mention id="written_fv16.4" variable="p" concept="pill" />
        <mention id="written_fv16.7" variable="d" concept="drug" />
        <mention id="written_fv16.8" variable="i2" concept="it" />
        <implicitrole id="written_fv16.9" parentvariable="s" parentconcept="stop-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fv16.4" variable="s" concept="shaky" />
        <mention id="written_fv16.7" variable="s" concept="shakiness" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fv16.6" variable="p" concept="person" />
        <mention id="written_fv16.19" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fv16.6" variable="u" concept="understand-01" />
        <implicitrole id="written_fv16.6" parentvariable="l" parentconcept="last-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fv16.8" variable="i" concept="i" />
        <mention id="written_fv16.10" variable="i" concept="i" />
        <mention id="written_fv16.11" variable="i" concept="i" />
        <mention id="written_fv16.18" variable="i3" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fv16.15" variable="d" concept="die-01" />
        <implicitrole id="written_fv16.15" parentvariable="h3" parentconcept="handle-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fv16.17" variable="s" concept="sound-01" />
        <mention id="written_fv16.18" variable="d" concept="do-02" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
