<document>
  <sentences docid="written_fa11">
    <amr id="written_fa11.1" order="1" />
    <amr id="written_fa11.2" order="2" />
    <amr id="written_fa11.3" order="3" />
    <amr id="written_fa11.4" order="4" />
    <amr id="written_fa11.5" order="5" />
    <amr id="written_fa11.6" order="6" />
    <amr id="written_fa11.7" order="7" />
    <amr id="written_fa11.8" order="8" />
    <amr id="written_fa11.9" order="9" />
    <amr id="written_fa11.10" order="10" />
    <amr id="written_fa11.11" order="11" />
    <amr id="written_fa11.12" order="12" />
    <amr id="written_fa11.13" order="13" />
    <amr id="written_fa11.14" order="14" />
    <amr id="written_fa11.15" order="15" />
    <amr id="written_fa11.16" order="16" />
    <amr id="written_fa11.17" order="17" />
    <amr id="written_fa11.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fa11.1" variable="p" concept="person" />
        <mention id="written_fa11.2" variable="p" concept="person" />
        <mention id="written_fa11.5" variable="h" concept="he" />
        <mention id="written_fa11.6" variable="h2" concept="he" />
        <mention id="written_fa11.7" variable="h2" concept="he" />
        <mention id="written_fa11.9" variable="h" concept="he" />
        <implicitrole id="written_fa11.10" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fa11.14" variable="p" concept="person" />
        <mention id="written_fa11.17" variable="h" concept="he" />
        <mention id="written_fa11.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fa11.1" variable="r" concept="resign-01" />
        <mention id="written_fa11.2" variable="s2" concept="step-down-04" />
        <mention id="written_fa11.18" variable="e2" concept="exit-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fa11.1" variable="n2" concept="newspaper" />
        <mention id="written_fa11.15" variable="p" concept="paper" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fa11.1" variable="c" concept="contractor" />
        <mention id="written_fa11.3" variable="p2" concept="person" />
        <mention id="written_fa11.13" variable="p" concept="person" />
        <mention id="written_fa11.14" variable="h" concept="he" />
        <mention id="written_fa11.16" variable="g2" concept="guy" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fa11.2" variable="p2" concept="person" />
        <mention id="written_fa11.10" variable="p" concept="person" />
        <mention id="written_fa11.11" variable="s2" concept="she" />
        <implicitrole id="written_fa11.11" parentvariable="g" parentconcept="go-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fa11.5" variable="p" concept="party" />
        <mention id="written_fa11.7" variable="i" concept="it" />
        <mention id="written_fa11.7" variable="p2" concept="political-party" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fa11.5" variable="m" concept="mention-01" />
        <mention id="written_fa11.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fa11.8" variable="y" concept="you" />
        <mention id="written_fa11.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fa11.11" variable="i" concept="i" />
        <mention id="written_fa11.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fa11.11" variable="p" concept="person" />
        <mention id="written_fa11.12" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fa11.11" variable="s" concept="sick-05" />
        <mention id="written_fa11.12" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
