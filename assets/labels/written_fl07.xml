<document>
  <sentences docid="written_fl07">
    <amr id="written_fl07.1" order="1" />
    <amr id="written_fl07.2" order="2" />
    <amr id="written_fl07.3" order="3" />
    <amr id="written_fl07.4" order="4" />
    <amr id="written_fl07.5" order="5" />
    <amr id="written_fl07.6" order="6" />
    <amr id="written_fl07.7" order="7" />
    <amr id="written_fl07.8" order="8" />
    <amr id="written_fl07.9" order="9" />
    <amr id="written_fl07.10" order="10" />
    <amr id="written_fl07.11" order="11" />
    <amr id="written_fl07.12" order="12" />
    <amr id="written_fl07.13" order="13" />
    <amr id="written_fl07.14" order="14" />
    <amr id="written_fl07.15" order="15" />
    <amr id="written_fl07.16" order="16" />
    <amr id="written_fl07.17" order="17" />
    <amr id="written_fl07.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl07.1" variable="i" concept="i" />
        <mention id="written_fl07.2" variable="i" concept="i" />
        <mention id="written_fl07.3" variable="i" concept="i" />
        <mention id="written_fl07.4" variable="i" concept="i" />
        <mention id="written_fl07.5" variable="y" concept="you" />
        <mention id="written_fl07.6" variable="y" concept="you" />
        <mention id="written_fl07.7" variable="y" concept="you" />
        <mention id="written_fl07.8" variable="i" concept="i" />
        <mention id="written_fl07.9" variable="y" concept="you" />
        <mention id="written_fl07.10" variable="y" concept="you" />
        <mention id="written_fl07.11" variable="y" concept="you" />
        <implicitrole id="written_fl07.14" parentvariable="t" parentconcept="threaten-01" argument="ARG2" />
        <mention id="written_fl07.15" variable="y" concept="you" />
        <mention id="written_fl07.15" variable="y3" concept="you" />
        <mention id="written_fl07.18" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl07.1" variable="b" concept="bill-01" />
        <mention id="written_fl07.6" variable="i" concept="it" />
        <mention id="written_fl07.7" variable="i2" concept="it" />
        <mention id="written_fl07.8" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl07.1" variable="a" concept="anesthesiologist" />
        <mention id="written_fl07.3" variable="m" concept="man" />
        <mention id="written_fl07.4" variable="h" concept="he" />
        <mention id="written_fl07.8" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl07.7" variable="c2" concept="company" />
        <implicitrole id="written_fl07.7" parentvariable="r" parentconcept="reprocess-01" argument="ARG0" />
        <mention id="written_fl07.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl07.7" variable="c" concept="call-02" />
        <mention id="written_fl07.8" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl07.8" variable="o" concept="office" />
        <mention id="written_fl07.8" variable="o2" concept="office" />
        <mention id="written_fl07.14" variable="t2" concept="they" />
        <mention id="written_fl07.15" variable="t" concept="they" />
        <mention id="written_fl07.18" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl07.11" variable="p2" concept="person" />
        <mention id="written_fl07.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl07.15" variable="p" concept="possible-01" />
        <mention id="written_fl07.16" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fl07.15" variable="s" concept="send-01" />
        <mention id="written_fl07.17" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
