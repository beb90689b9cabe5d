<document>
  <sentences docid="written_nd08">
    <amr id="written_nd08.1" order="1" />
    <amr id="written_nd08.2" order="2" />
    <amr id="written_nd08.3" order="3" />
    <amr id="written_nd08.4" order="4" />
    <amr id="written_nd08.5" order="5" />
    <amr id="written_nd08.6" order="6" />
    <amr id="written_nd08.7" order="7" />
    <amr id="written_nd08.8" order="8" />
    <amr id="written_nd08.9" order="9" />
    <amr id="written_nd08.10" order="10" />
    <amr id="written_nd08.11" order="11" />
    <amr id="written_nd08.12" order="12" />
    <amr id="written_nd08.13" order="13" />
    <amr id="written_nd08.14" order="14" />
    <amr id="written_nd08.15" order="15" />
    <amr id="written_nd08.16" order="16" />
    <amr id="written_nd08.17" order="17" />
    <amr id="written_nd08.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nd08.1" variable="i" concept="i" />
        <mention id="written_nd08.4" variable="i" concept="i" />
        <mention id="written_nd08.14" variable="i" concept="i" />
        <mention id="written_nd08.17" variable="i2" concept="i" />
        <implicitrole id="written_nd08.17" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nd08.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nd08.1" variable="p" concept="person" />
        <mention id="written_nd08.2" variable="s" concept="she" />
        <mention id="written_nd08.4" variable="p" concept="person" />
        <mention id="written_nd08.5" variable="s" concept="she" />
        <mention id="written_nd08.6" variable="s" concept="she" />
        <mention id="written_nd08.7" variable="s" concept="she" />
        <mention id="written_nd08.8" variable="y" concept="you" />
        <mention id="written_nd08.10" variable="s" concept="she" />
        <mention id="written_nd08.14" variable="p2" concept="person" />
        <mention id="written_nd08.15" variable="s" concept="she" />
        <mention id="written_nd08.17" variable="p" concept="person" />
        <implicitrole id="written_nd08.17" parentvariable="s" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nd08.1" variable="m" concept="machine" />
        <mention id="written_nd08.3" variable="m" concept="machine" />
        <mention id="written_nd08.4" variable="i2" concept="it" />
        <mention id="written_nd08.15" variable="m" concept="machine" />
        <mention id="written_nd08.17" variable="i" concept="it" />
        <mention id="written_nd08.17" variable="i3" concept="it" />
        <mention id="written_nd08.18" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nd08.2" variable="p" concept="person" />
        <mention id="written_nd08.3" variable="h3" concept="he" />
        <mention id="written_nd08.6" variable="p" concept="person" />
        <mention id="written_nd08.8" variable="h" concept="he" />
        <mention id="written_nd08.9" variable="h" concept="he" />
        <mention id="written_nd08.10" variable="h" concept="he" />
        <implicitrole id="written_nd08.11" parentvariable="f" parentconcept="fit-06" argument="ARG2" />
        <mention id="written_nd08.12" variable="h" concept="he" />
        <mention id="written_nd08.13" variable="h2" concept="he" />
        <implicitrole id="written_nd08.14" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nd08.17" variable="h2" concept="he" />
        <implicitrole id="written_nd08.17" parentvariable="h4" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nd08.2" variable="w2" concept="war" />
        <mention id="written_nd08.9" variable="w" concept="war" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nd08.3" variable="p" concept="person" />
        <mention id="written_nd08.10" variable="p" concept="person" />
        <mention id="written_nd08.11" variable="w" concept="woman" />
        <mention id="written_nd08.12" variable="s" concept="she" />
        <implicitrole id="written_nd08.13" parentvariable="e" parentconcept="explain-01" argument="ARG2" />
        <mention id="written_nd08.14" variable="p" concept="person" />
        <mention id="written_nd08.17" variable="p3" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nd08.4" variable="a" concept="and" />
        <mention id="written_nd08.5" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nd08.8" variable="s" concept="say-01" />
        <implicitrole id="written_nd08.9" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nd08.10" variable="t" concept="take-in-23" />
        <implicitrole id="written_nd08.10" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nd08.10" variable="s2" concept="suit" />
        <mention id="written_nd08.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nd08.18" variable="p" concept="person" />
        <mention id="written_nd08.18" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
