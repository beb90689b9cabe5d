<document>
  <sentences docid="written_fc32">
    <amr id="written_fc32.1" order="1" />
    <amr id="written_fc32.2" order="2" />
    <amr id="written_fc32.3" order="3" />
    <amr id="written_fc32.4" order="4" />
    <amr id="written_fc32.5" order="5" />
    <amr id="written_fc32.6" order="6" />
    <amr id="written_fc32.7" order="7" />
    <amr id="written_fc32.8" order="8" />
    <amr id="written_fc32.9" order="9" />
    <amr id="written_fc32.10" order="10" />
    <amr id="written_fc32.11" order="11" />
    <amr id="written_fc32.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fc32.1" variable="p2" concept="person" />
        <mention id="written_fc32.7" variable="p" concept="person" />
        <mention id="written_fc32.7" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fc32.4" variable="i" concept="i" />
        <mention id="written_fc32.5" variable="i" concept="i" />
        <mention id="written_fc32.6" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fc32.4" variable="g" concept="gain-02" />
        <mention id="written_fc32.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fc32.6" variable="w" concept="waiver" />
        <implicitrole id="written_fc32.6" parentvariable="s" parentconcept="sign-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fc32.9" variable="g" concept="guy" />
        <mention id="written_fc32.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fc32.11" variable="i" concept="i" />
        <mention id="written_fc32.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fc32.11" variable="g" concept="get-04" />
        <mention id="written_fc32.11" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fc32.11" variable="q" concept="quit-01" />
        <implicitrole id="written_fc32.12" parentvariable="n" parentconcept="nag-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
