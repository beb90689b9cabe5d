<document>
  <sentences docid="written_fe12">
    <amr id="written_fe12.1" order="1" />
    <amr id="written_fe12.2" order="2" />
    <amr id="written_fe12.3" order="3" />
    <amr id="written_fe12.4" order="4" />
    <amr id="written_fe12.5" order="5" />
    <amr id="written_fe12.6" order="6" />
    <amr id="written_fe12.7" order="7" />
    <amr id="written_fe12.8" order="8" />
    <amr id="written_fe12.9" order="9" />
    <amr id="written_fe12.10" order="10" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe12.1" variable="i" concept="i" />
        <mention id="written_fe12.2" variable="i2" concept="i" />
        <implicitrole id="written_fe12.3" parentvariable="t" parentconcept="tear-01" argument="ARG1" />
        <mention id="written_fe12.5" variable="y" concept="you" />
        <mention id="written_fe12.6" variable="y" concept="you" />
        <mention id="written_fe12.8" variable="y" concept="you" />
        <implicitrole id="written_fe12.9" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_fe12.10" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe12.1" variable="o" concept="offer-01" />
        <mention id="written_fe12.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe12.1" variable="c" concept="city" />
        <implicitrole id="written_fe12.3" parentvariable="m" parentconcept="move-01" argument="ARG2" />
        <mention id="written_fe12.8" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe12.2" variable="p" concept="person" />
        <mention id="written_fe12.5" variable="s" concept="she" />
        <mention id="written_fe12.6" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe12.4" variable="a" concept="accept-01" />
        <mention id="written_fe12.7" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe12.8" variable="p" concept="person" />
        <mention id="written_fe12.9" variable="t" concept="they" />
        <mention id="written_fe12.10" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe12.9" variable="c" concept="contract" />
        <mention id="written_fe12.10" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fe12.9" variable="s" concept="send-01" />
        <mention id="written_fe12.10" variable="s" concept="send-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
