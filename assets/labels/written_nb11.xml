<document>
  <sentences docid="written_nb11">
    <amr id="written_nb11.1" order="1" />
    <amr id="written_nb11.2" order="2" />
    <amr id="written_nb11.3" order="3" />
    <amr id="written_nb11.4" order="4" />
    <amr id="written_nb11.5" order="5" />
    <amr id="written_nb11.6" order="6" />
    <amr id="written_nb11.7" order="7" />
    <amr id="written_nb11.8" order="8" />
    <amr id="written_nb11.9" order="9" />
    <amr id="written_nb11.10" order="10" />
    <amr id="written_nb11.11" order="11" />
    <amr id="written_nb11.12" order="12" />
    <amr id="written_nb11.13" order="13" />
    <amr id="written_nb11.14" order="14" />
    <amr id="written_nb11.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb11.1" variable="w" concept="wildfire" />
        <implicitrole id="written_nb11.1" parentvariable="p2" parentconcept="push-01" argument="ARG1" />
        <mention id="written_nb11.2" variable="b2" concept="blaze" />
        <mention id="written_nb11.3" variable="i" concept="it" />
        <mention id="written_nb11.5" variable="f" concept="fire" />
        <implicitrole id="written_nb11.14" parentvariable="h" parentconcept="help-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb11.1" variable="w2" concept="wind" />
        <mention id="written_nb11.15" variable="w" concept="wind" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb11.1" variable="c" concept="country" />
        <mention id="written_nb11.14" variable="c" concept="city" />
        <implicitrole id="written_nb11.14" parentvariable="h" parentconcept="help-01" argument="ARG2" />
        <implicitrole id="written_nb11.14" parentvariable="s" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb11.3" variable="p" concept="police" />
        <mention id="written_nb11.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb11.3" variable="p2" concept="person" />
        <implicitrole id="written_nb11.3" parentvariable="s2" parentconcept="start-01" argument="ARG0" />
        <mention id="written_nb11.4" variable="p" concept="person" />
        <mention id="written_nb11.5" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb11.3" variable="s" concept="suspect-01" />
        <mention id="written_nb11.4" variable="s2" concept="suspect-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb11.6" variable="p" concept="person" />
        <mention id="written_nb11.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb11.6" variable="p3" concept="plane" />
        <mention id="written_nb11.8" variable="a" concept="aircraft" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb11.6" variable="c2" concept="crash-01" />
        <mention id="written_nb11.7" variable="c" concept="crash-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb11.10" variable="p" concept="person" />
        <mention id="written_nb11.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nb11.10" variable="h" concept="hotel" />
        <implicitrole id="written_nb11.10" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
        <mention id="written_nb11.13" variable="h" concept="hotel" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nb11.10" variable="t" concept="tell-01" />
        <mention id="written_nb11.13" variable="i" concept="instruct-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nb11.11" variable="a" concept="and" />
        <mention id="written_nb11.12" variable="c" concept="couple" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
