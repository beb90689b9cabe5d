<document>
  <sentences docid="written_fv11">
    <amr id="written_fv11.1" order="1" />
    <amr id="written_fv11.2" order="2" />
    <amr id="written_fv11.3" order="3" />
    <amr id="written_fv11.4" order="4" />
    <amr id="written_fv11.5" order="5" />
    <amr id="written_fv11.6" order="6" />
    <amr id="written_fv11.7" order="7" />
    <amr id="written_fv11.8" order="8" />
    <amr id="written_fv11.9" order="9" />
    <amr id="written_fv11.10" order="10" />
    <amr id="written_fv11.11" order="11" />
    <amr id="written_fv11.12" order="12" />
    <amr id="written_fv11.13" order="13" />
    <amr id="written_fv11.14" order="14" />
    <amr id="written_fv11.15" order="15" />
    <amr id="written_fv11.16" order="16" />
    <amr id="written_fv11.17" order="17" />
    <amr id="written_fv11.18" order="18" />
    <amr id="written_fv11.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fv11.1" variable="i" concept="i" />
        <mention id="written_fv11.2" variable="i3" concept="i" />
        <mention id="written_fv11.4" variable="i" concept="i" />
        <mention id="written_fv11.5" variable="i" concept="i" />
        <mention id="written_fv11.9" variable="y" concept="you" />
        <mention id="written_fv11.10" variable="y" concept="you" />
        <mention id="written_fv11.13" variable="y" concept="you" />
        <mention id="written_fv11.14" variable="y" concept="you" />
        <mention id="written_fv11.15" variable="i" concept="i" />
        <mention id="written_fv11.16" variable="i" concept="i" />
        <mention id="written_fv11.17" variable="y" concept="you" />
        <mention id="written_fv11.18" variable="i2" concept="i" />
        <mention id="written_fv11.19" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fv11.1" variable="t" concept="they" />
        <implicitrole id="written_fv11.1" parentvariable="w" parentconcept="want-01" argument="ARG0" />
        <mention id="written_fv11.15" variable="t" concept="they" />
        <mention id="written_fv11.18" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fv11.1" variable="b2" concept="biopsy-101" />
        <mention id="written_fv11.3" variable="i" concept="it" />
        <implicitrole id="written_fv11.3" parentvariable="r" parentconcept="result-01" argument="ARG1" />
        <mention id="written_fv11.15" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fv11.1" variable="c2" concept="calcification" />
        <mention id="written_fv11.18" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fv11.2" variable="r" concept="radiologist" />
        <mention id="written_fv11.10" variable="r2" concept="radiologist" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fv11.3" variable="t" concept="thing" />
        <implicitrole id="written_fv11.6" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
        <mention id="written_fv11.13" variable="r2" concept="report" />
        <mention id="written_fv11.16" variable="t2" concept="thing" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fv11.5" variable="p" concept="person" />
        <mention id="written_fv11.19" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fv11.6" variable="w" concept="wait-01" />
        <mention id="written_fv11.7" variable="w" concept="wait-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fv11.7" variable="i" concept="i" />
        <mention id="written_fv11.8" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fv11.14" variable="c" concept="call-02" />
        <mention id="written_fv11.15" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fv11.16" variable="p" concept="person" />
        <mention id="written_fv11.16" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
