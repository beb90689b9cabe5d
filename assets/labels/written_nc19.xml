<document>
  <sentences docid="written_nc19">
    <amr id="written_nc19.1" order="1" />
    <amr id="written_nc19.2" order="2" />
    <amr id="written_nc19.3" order="3" />
    <amr id="written_nc19.4" order="4" />
    <amr id="written_nc19.5" order="5" />
    <amr id="written_nc19.6" order="6" />
    <amr id="written_nc19.7" order="7" />
    <amr id="written_nc19.8" order="8" />
    <amr id="written_nc19.9" order="9" />
    <amr id="written_nc19.10" order="10" />
    <amr id="written_nc19.11" order="11" />
    <amr id="written_nc19.12" order="12" />
    <amr id="written_nc19.13" order="13" />
    <amr id="written_nc19.14" order="14" />
    <amr id="written_nc19.15" order="15" />
    <amr id="written_nc19.16" order="16" />
    <amr id="written_nc19.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nc19.1" variable="i" concept="i" />
        <implicitrole id="written_nc19.1" parentvariable="b" parentconcept="bill-01" argument="ARG0" />
        <mention id="written_nc19.2" variable="i2" concept="i" />
        <mention id="written_nc19.3" variable="i2" concept="i" />
        <mention id="written_nc19.4" variable="i" concept="i" />
        <mention id="written_nc19.5" variable="i" concept="i" />
        <mention id="written_nc19.6" variable="i" concept="i" />
        <mention id="written_nc19.8" variable="i" concept="i" />
        <mention id="written_nc19.9" variable="i" concept="i" />
        <mention id="written_nc19.10" variable="i" concept="i" />
        <mention id="written_nc19.11" variable="i" concept="i" />
        <mention id="written_nc19.14" variable="i" concept="i" />
        <mention id="written_nc19.16" variable="i" concept="i" />
        <mention id="written_nc19.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc19.1" variable="p" concept="person" />
        <mention id="written_nc19.2" variable="y" concept="you" />
        <mention id="written_nc19.3" variable="y" concept="you" />
        <mention id="written_nc19.7" variable="y" concept="you" />
        <mention id="written_nc19.8" variable="y" concept="you" />
        <mention id="written_nc19.15" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc19.1" variable="b" concept="bill-01" />
        <mention id="written_nc19.2" variable="i" concept="it" />
        <mention id="written_nc19.3" variable="i" concept="it" />
        <mention id="written_nc19.17" variable="b" concept="bill-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nc19.2" variable="p" concept="photograph-01" />
        <mention id="written_nc19.11" variable="p2" concept="picture" />
        <implicitrole id="written_nc19.11" parentvariable="i2" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc19.2" variable="c2" concept="catalogue" />
        <mention id="written_nc19.13" variable="c3" concept="catalogue" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc19.3" variable="a3" concept="account" />
        <mention id="written_nc19.4" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nc19.4" variable="m" concept="man" />
        <mention id="written_nc19.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc19.5" variable="r" concept="register-02" />
        <implicitrole id="written_nc19.6" parentvariable="t" parentconcept="try-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc19.5" variable="p" concept="portal" />
        <mention id="written_nc19.6" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nc19.9" variable="m" concept="model" />
        <mention id="written_nc19.10" variable="s" concept="she" />
        <implicitrole id="written_nc19.10" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nc19.11" variable="p" concept="picture" />
        <mention id="written_nc19.12" variable="i" concept="it" />
        <implicitrole id="written_nc19.13" parentvariable="u" parentconcept="use-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nc19.13" variable="u" concept="use-01" />
        <mention id="written_nc19.14" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nc19.15" variable="p" concept="person" />
        <mention id="written_nc19.16" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nc19.15" variable="c" concept="campaign-01" />
        <mention id="written_nc19.16" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nc19.16" variable="d2" concept="date" />
        <mention id="written_nc19.17" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
