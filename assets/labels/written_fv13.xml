<document>
  <sentences docid="written_fv13">
    <amr id="written_fv13.1" order="1" />
    <amr id="written_fv13.2" order="2" />
    <amr id="written_fv13.3" order="3" />
    <amr id="written_fv13.4" order="4" />
    <amr id="written_fv13.5" order="5" />
    <amr id="written_fv13.6" order="6" />
    <amr id="written_fv13.7" order="7" />
    <amr id="written_fv13.8" order="8" />
    <amr id="written_fv13.9" order="9" />
    <amr id="written_fv13.10" order="10" />
    <amr id="written_fv13.11" order="11" />
    <amr id="written_fv13.12" order="12" />
    <amr id="written_fv13.13" order="13" />
    <amr id="written_fv13.14" order="14" />
    <amr id="written_fv13.15" order="15" />
    <amr id="written_fv13.16" order="16" />
    <amr id="written_fv13.17" order="17" />
    <amr id="written_fv13.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fv13.1" variable="p" concept="person" />
        <mention id="written_fv13.2" variable="h" concept="he" />
        <mention id="written_fv13.3" variable="h2" concept="he" />
        <mention id="written_fv13.4" variable="h2" concept="he" />
        <mention id="written_fv13.5" variable="h2" concept="he" />
        <mention id="written_fv13.9" variable="h" concept="he" />
        <mention id="written_fv13.14" variable="h2" concept="he" />
        <mention id="written_fv13.15" variable="h" concept="he" />
        <implicitrole id="written_fv13.15" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
        <mention id="written_fv13.16" variable="h" concept="he" />
        <mention id="written_fv13.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fv13.1" variable="i" concept="i" />
        <mention id="written_fv13.3" variable="i" concept="i" />
        <mention id="written_fv13.5" variable="i" concept="i" />
        <mention id="written_fv13.9" variable="y" concept="you" />
        <mention id="written_fv13.10" variable="y2" concept="you" />
        <mention id="written_fv13.14" variable="y" concept="you" />
        <mention id="written_fv13.15" variable="y" concept="you" />
        <mention id="written_fv13.16" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fv13.1" variable="d" concept="disease" />
        <mention id="written_fv13.12" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fv13.4" variable="s" concept="sore" />
        <mention id="written_fv13.8" variable="i3" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fv13.4" variable="f" concept="foot" />
        <mention id="written_fv13.7" variable="f" concept="foot" />
        <implicitrole id="written_fv13.7" parentvariable="c" parentconcept="concentrate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fv13.5" variable="p" concept="person" />
        <mention id="written_fv13.14" variable="p2" concept="person" />
        <mention id="written_fv13.15" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fv13.7" variable="i" concept="i" />
        <mention id="written_fv13.8" variable="i2" concept="i" />
        <implicitrole id="written_fv13.16" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fv13.8" variable="p" concept="person" />
        <mention id="written_fv13.16" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fv13.10" variable="i" concept="i" />
        <mention id="written_fv13.11" variable="i" concept="i" />
        <mention id="written_fv13.12" variable="i3" concept="i" />
        <mention id="written_fv13.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fv13.12" variable="p" concept="person" />
        <mention id="written_fv13.13" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fv13.16" variable="c" concept="care-03" />
        <mention id="written_fv13.17" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
