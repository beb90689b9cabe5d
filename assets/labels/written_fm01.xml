<document>
  <sentences docid="written_fm01">
    <amr id="written_fm01.1" order="1" />
    <amr id="written_fm01.2" order="2" />
    <amr id="written_fm01.3" order="3" />
    <amr id="written_fm01.4" order="4" />
    <amr id="written_fm01.5" order="5" />
    <amr id="written_fm01.6" order="6" />
    <amr id="written_fm01.7" order="7" />
    <amr id="written_fm01.8" order="8" />
    <amr id="written_fm01.9" order="9" />
    <amr id="written_fm01.10" order="10" />
    <amr id="written_fm01.11" order="11" />
    <amr id="written_fm01.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm01.1" variable="i" concept="i" />
        <mention id="written_fm01.2" variable="i" concept="i" />
        <mention id="written_fm01.11" variable="i" concept="i" />
        <mention id="written_fm01.11" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm01.1" variable="p" concept="person" />
        <mention id="written_fm01.3" variable="w" concept="we" />
        <mention id="written_fm01.4" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm01.1" variable="c" concept="change-01" />
        <mention id="written_fm01.3" variable="c2" concept="change-01" />
        <mention id="written_fm01.11" variable="c" concept="cure-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm01.1" variable="r" concept="rule" />
        <mention id="written_fm01.4" variable="r" concept="rule" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm01.2" variable="p" concept="person" />
        <implicitrole id="written_fm01.2" parentvariable="o" parentconcept="object-01" argument="ARG0" />
        <mention id="written_fm01.3" variable="t" concept="they" />
        <mention id="written_fm01.7" variable="t2" concept="they" />
        <mention id="written_fm01.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm01.2" variable="p3" concept="person" />
        <implicitrole id="written_fm01.2" parentvariable="q" parentconcept="qualify-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm01.2" variable="b" concept="block-01" />
        <mention id="written_fm01.11" variable="o" concept="obstruct-01" />
        <mention id="written_fm01.11" variable="d2" concept="disease" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm01.4" variable="p" concept="protect-01" />
        <mention id="written_fm01.5" variable="p" concept="protect-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm01.8" variable="d" concept="deal-01" />
        <mention id="written_fm01.9" variable="d2" concept="deal-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm01.12" variable="p" concept="person" />
        <implicitrole id="written_fm01.12" parentvariable="d" parentconcept="decide-01" argument="ARG0" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
