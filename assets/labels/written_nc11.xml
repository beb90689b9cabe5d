<document>
  <sentences docid="written_nc11">
    <amr id="written_nc11.1" order="1" />
    <amr id="written_nc11.2" order="2" />
    <amr id="written_nc11.3" order="3" />
    <amr id="written_nc11.4" order="4" />
    <amr id="written_nc11.5" order="5" />
    <amr id="written_nc11.6" order="6" />
    <amr id="written_nc11.7" order="7" />
    <amr id="written_nc11.8" order="8" />
    <amr id="written_nc11.9" order="9" />
    <amr id="written_nc11.10" order="10" />
    <amr id="written_nc11.11" order="11" />
    <amr id="written_nc11.12" order="12" />
    <amr id="written_nc11.13" order="13" />
    <amr id="written_nc11.14" order="14" />
    <amr id="written_nc11.15" order="15" />
    <amr id="written_nc11.16" order="16" />
    <amr id="written_nc11.17" order="17" />
    <amr id="written_nc11.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nc11.1" variable="i" concept="i" />
        <mention id="written_nc11.6" variable="i" concept="i" />
        <mention id="written_nc11.7" variable="i" concept="i" />
        <mention id="written_nc11.12" variable="i" concept="i" />
        <mention id="written_nc11.13" variable="i" concept="i" />
        <mention id="written_nc11.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc11.1" variable="p" concept="person" />
        <mention id="written_nc11.2" variable="y" concept="you" />
        <implicitrole id="written_nc11.2" parentvariable="d" parentconcept="deliver-01" argument="ARG2" />
        <mention id="written_nc11.6" variable="y" concept="you" />
        <mention id="written_nc11.12" variable="y" concept="you" />
        <implicitrole id="written_nc11.12" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_nc11.13" variable="y" concept="you" />
        <mention id="written_nc11.14" variable="y" concept="you" />
        <implicitrole id="written_nc11.14" parentvariable="r" parentconcept="return-02" argument="ARG2" />
        <mention id="written_nc11.15" variable="y" concept="you" />
        <implicitrole id="written_nc11.16" parentvariable="a2" parentconcept="agree-01" argument="ARG2" />
        <implicitrole id="written_nc11.17" parentvariable="l" parentconcept="let-know-07" argument="ARG0" />
        <implicitrole id="written_nc11.18" parentvariable="a" parentconcept="apologize-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc11.1" variable="w" concept="we" />
        <mention id="written_nc11.2" variable="w" concept="we" />
        <mention id="written_nc11.3" variable="w" concept="we" />
        <mention id="written_nc11.5" variable="w" concept="we" />
        <mention id="written_nc11.8" variable="w" concept="we" />
        <mention id="written_nc11.9" variable="w" concept="we" />
        <mention id="written_nc11.14" variable="w" concept="we" />
        <mention id="written_nc11.18" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nc11.1" variable="o" concept="order-02" />
        <mention id="written_nc11.9" variable="o" concept="order-02" />
        <implicitrole id="written_nc11.10" parentvariable="p" parentconcept="price-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc11.1" variable="c" concept="chair" />
        <mention id="written_nc11.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc11.2" variable="d" concept="deliver-01" />
        <implicitrole id="written_nc11.18" parentvariable="d" parentconcept="delay-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nc11.3" variable="c" concept="company" />
        <mention id="written_nc11.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc11.3" variable="s4" concept="ship-01" />
        <mention id="written_nc11.4" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc11.5" variable="w2" concept="wood" />
        <mention id="written_nc11.6" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nc11.6" variable="h" concept="hotel" />
        <mention id="written_nc11.13" variable="h" concept="hotel" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nc11.7" variable="s2" concept="solution" />
        <mention id="written_nc11.14" variable="o" concept="option" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nc11.9" variable="m" concept="make-01" />
        <mention id="written_nc11.10" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nc11.9" variable="a" concept="ash" />
        <mention id="written_nc11.11" variable="a" concept="ash" />
        <implicitrole id="written_nc11.12" parentvariable="s2" parentconcept="sample-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nc11.13" variable="o" concept="open-01" />
        <mention id="written_nc11.13" variable="o2" concept="open-01" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nc11.15" variable="p" concept="person" />
        <mention id="written_nc11.16" variable="h" concept="he" />
        <mention id="written_nc11.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nc11.15" variable="c3" concept="call-on-05" />
        <mention id="written_nc11.17" variable="t3" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
