<document>
  <sentences docid="written_fp14">
    <amr id="written_fp14.1" order="1" />
    <amr id="written_fp14.2" order="2" />
    <amr id="written_fp14.3" order="3" />
    <amr id="written_fp14.4" order="4" />
    <amr id="written_fp14.5" order="5" />
    <amr id="written_fp14.6" order="6" />
    <amr id="written_fp14.7" order="7" />
    <amr id="written_fp14.8" order="8" />
    <amr id="written_fp14.9" order="9" />
    <amr id="written_fp14.10" order="10" />
    <amr id="written_fp14.11" order="11" />
    <amr id="written_fp14.12" order="12" />
    <amr id="written_fp14.13" order="13" />
    <amr id="written_fp14.14" order="14" />
    <amr id="written_fp14.15" order="15" />
    <amr id="written_fp14.16" order="16" />
    <amr id="written_fp14.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp14.1" variable="g" concept="government-organization" />
        <implicitrole id="written_fp14.1" parentvariable="b" parentconcept="buy-01" argument="ARG0" />
        <mention id="written_fp14.15" variable="p2" concept="place" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp14.1" variable="b" concept="buy-01" />
        <mention id="written_fp14.1" variable="t2" concept="this" />
        <mention id="written_fp14.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp14.1" variable="i" concept="i" />
        <mention id="written_fp14.3" variable="i" concept="i" />
        <mention id="written_fp14.5" variable="y" concept="you" />
        <implicitrole id="written_fp14.16" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_fp14.17" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp14.2" variable="m" concept="multiple" />
        <mention id="written_fp14.6" variable="m2" concept="money" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp14.3" variable="g" concept="gold" />
        <mention id="written_fp14.16" variable="g" concept="gold" />
        <mention id="written_fp14.17" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp14.8" variable="a2" concept="and" />
        <mention id="written_fp14.9" variable="b" concept="both" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp14.10" variable="i" concept="i" />
        <mention id="written_fp14.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp14.13" variable="p" concept="person" />
        <mention id="written_fp14.14" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
