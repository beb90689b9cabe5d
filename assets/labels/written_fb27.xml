<document>
  <sentences docid="written_fb27">
    <amr id="written_fb27.1" order="1" />
    <amr id="written_fb27.2" order="2" />
    <amr id="written_fb27.3" order="3" />
    <amr id="written_fb27.4" order="4" />
    <amr id="written_fb27.5" order="5" />
    <amr id="written_fb27.6" order="6" />
    <amr id="written_fb27.7" order="7" />
    <amr id="written_fb27.8" order="8" />
    <amr id="written_fb27.9" order="9" />
    <amr id="written_fb27.10" order="10" />
    <amr id="written_fb27.11" order="11" />
    <amr id="written_fb27.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb27.1" variable="s" concept="stab-01" />
        <mention id="written_fb27.3" variable="t" concept="this" />
        <mention id="written_fb27.7" variable="i" concept="it" />
        <mention id="written_fb27.8" variable="a" concept="attack-01" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb27.1" variable="c" concept="college" />
        <implicitrole id="written_fb27.1" parentvariable="a2" parentconcept="alert-01" argument="ARG0" />
        <mention id="written_fb27.5" variable="t2" concept="there" />
        <mention id="written_fb27.8" variable="u" concept="university" />
        <implicitrole id="written_fb27.9" parentvariable="s" parentconcept="send-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb27.1" variable="p" concept="person" />
        <implicitrole id="written_fb27.1" parentvariable="g" parentconcept="get-01" argument="ARG0" />
        <mention id="written_fb27.2" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb27.1" variable="a2" concept="alert-01" />
        <mention id="written_fb27.8" variable="m" concept="message-01" />
        <mention id="written_fb27.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_fb27.1" parentvariable="s" parentconcept="stab-01" argument="ARG1" />
        <mention id="written_fb27.11" variable="k" concept="kid" />
        <mention id="written_fb27.12" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <implicitrole id="written_fb27.1" parentvariable="s" parentconcept="stab-01" argument="ARG0" />
        <mention id="written_fb27.8" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fb27.3" variable="c2" concept="carry-01" />
        <implicitrole id="written_fb27.6" parentvariable="a" parentconcept="allow-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
