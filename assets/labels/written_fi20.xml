<document>
  <sentences docid="written_fi20">
    <amr id="written_fi20.1" order="1" />
    <amr id="written_fi20.2" order="2" />
    <amr id="written_fi20.3" order="3" />
    <amr id="written_fi20.4" order="4" />
    <amr id="written_fi20.5" order="5" />
    <amr id="written_fi20.6" order="6" />
    <amr id="written_fi20.7" order="7" />
    <amr id="written_fi20.8" order="8" />
    <amr id="written_fi20.9" order="9" />
    <amr id="written_fi20.10" order="10" />
    <amr id="written_fi20.11" order="11" />
    <amr id="written_fi20.12" order="12" />
    <amr id="written_fi20.13" order="13" />
    <amr id="written_fi20.14" order="14" />
    <amr id="written_fi20.15" order="15" />
    <amr id="written_fi20.16" order="16" />
    <amr id="written_fi20.17" order="17" />
    <amr id="written_fi20.18" order="18" />
    <amr id="written_fi20.19" order="19" />
    <amr id="written_fi20.20" order="20" />
    <amr id="written_fi20.21" order="21" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fi20.1" variable="l" concept="leak-01" />
        <mention id="written_fi20.3" variable="s2" concept="spill-01" />
        <mention id="written_fi20.17" variable="i" concept="it" />
        <mention id="written_fi20.18" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fi20.1" variable="p" concept="pipeline" />
        <mention id="written_fi20.2" variable="l" concept="line" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_fi20.1" parentvariable="n" parentconcept="notice-01" argument="ARG0" />
        <mention id="written_fi20.2" variable="p2" concept="person" />
        <mention id="written_fi20.17" variable="t2" concept="they" />
        <mention id="written_fi20.18" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fi20.1" variable="t" concept="temporal-quantity" />
        <mention id="written_fi20.16" variable="t" concept="temporal-quantity" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fi20.2" variable="a2" concept="alarm-01" />
        <mention id="written_fi20.16" variable="a" concept="alarm-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fi20.2" variable="i2" concept="ignore-01" />
        <mention id="written_fi20.16" variable="i" concept="ignore-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fi20.3" variable="c" concept="crude" />
        <mention id="written_fi20.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fi20.3" variable="s3" concept="sea" />
        <mention id="written_fi20.13" variable="r" concept="river" />
        <implicitrole id="written_fi20.13" parentvariable="g2" parentconcept="go-02" argument="ARG4" />
        <mention id="written_fi20.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fi20.4" variable="c2" concept="company" />
        <implicitrole id="written_fi20.5" parentvariable="p" parentconcept="propose-01" argument="ARG2" />
        <mention id="written_fi20.6" variable="c" concept="company" />
        <implicitrole id="written_fi20.7" parentvariable="p" parentconcept="profit-01" argument="ARG0" />
        <mention id="written_fi20.8" variable="t3" concept="they" />
        <mention id="written_fi20.9" variable="t" concept="they" />
        <mention id="written_fi20.10" variable="t2" concept="they" />
        <mention id="written_fi20.11" variable="t" concept="they" />
        <mention id="written_fi20.12" variable="t" concept="they" />
        <mention id="written_fi20.15" variable="t" concept="they" />
        <mention id="written_fi20.19" variable="t2" concept="this" />
        <mention id="written_fi20.21" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fi20.5" variable="f" concept="fine-04" />
        <mention id="written_fi20.8" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fi20.5" variable="m" concept="monetary-quantity" />
        <mention id="written_fi20.12" variable="m" concept="monetary-quantity" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fi20.9" variable="y" concept="you" />
        <mention id="written_fi20.10" variable="i" concept="i" />
        <mention id="written_fi20.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fi20.9" variable="c" concept="cleanup" />
        <implicitrole id="written_fi20.10" parentvariable="t" parentconcept="thank-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fi20.13" variable="i" concept="i" />
        <mention id="written_fi20.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_fi20.15" variable="p" concept="person" />
        <implicitrole id="written_fi20.15" parentvariable="t2" parentconcept="talk-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_fi20.20" variable="y" concept="you" />
        <mention id="written_fi20.21" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
